-- One row per exporter and year, with the reason for any that RCA leaves out.
with totals as (
    select
        exporter,
        year,
        sum(export_usd) as export_usd
    from {{ ref('int_exports') }}
    group by all
),

reported_populations as (
    select
        country_code,
        year,
        population_millions,
        1 as preference
    from {{ ref('int_country_years') }}
    inner join {{ ref('int_countries') }} using (country_code)
    -- Outside PWT, the panel's population is chained back from a later year.
    where has_pwt_data
    union all
    select
        country_code,
        year,
        value / 1e6 as population_millions,
        2 as preference
    from {{ ref('int_indicators') }}
    where source = 'wdi' and indicator = 'SP.POP.TOTL'
),

populations as (
    select
        country_code,
        year,
        arg_min(population_millions, preference) as population_millions
    from reported_populations
    where population_millions is not null
    group by all
),

judged as (
    select
        totals.*,
        populations.population_millions,
        case
            when countries.country_code is null then 'no_economy'
            when totals.export_usd < 1e6 * {{ var('rca_min_exports_musd') }} then 'small_exports'
            when coalesce(populations.population_millions, 0)
                >= {{ var('rca_min_population_millions') }} then null
            when populations.population_millions is null then 'unknown_population'
            else 'small_population'
        end as reason_code
    from totals
    asof left join populations
        on totals.exporter = populations.country_code and totals.year >= populations.year
    left join {{ ref('int_countries') }} as countries on totals.exporter = countries.country_code
)

select
    judged.exporter,
    judged.year,
    releases.source,
    releases.release,
    judged.export_usd,
    judged.population_millions,
    judged.reason_code is null as is_in_sample,
    case judged.reason_code
        when 'no_economy' then 'not a present-day economy'
        when 'small_exports' then 'exports below rca_min_exports_musd'
        when 'unknown_population' then 'population unknown: fetch wdi'
        when 'small_population' then 'population below rca_min_population_millions'
    end as reason,
    judged.reason_code
from judged
inner join {{ ref('int_trade_releases') }} as releases
    on judged.year = releases.year and releases.content = 'exports'

-- One row per own figure that is applied: the figure that it replaces, and what was to be expected.
with own as (
    select * from {{ ref('int_own_figure_rows') }}
    where reason is null
),

published_years as (
    select * from {{ ref('int_extended_levels') }}
    where country_code in (select own.country_code from own)
),

last_published as (
    select
        *,
        published_level / lag(published_level) over (partition by series, country_code order by year) as pace
    from published_years
    qualify year = max(year) over (partition by series, country_code)
),

-- After the published data, each series is expected to keep its last pace.
newer_years as (
    select
        known.series,
        known.country_code,
        newer.year,
        known.published_level * pow(coalesce(known.pace, 1), newer.year - known.year) as published_level,
        known.level / known.published_level as last_gap,
        given.value as own_level
    from last_published as known
    inner join own as newer
        on known.country_code = newer.country_code and newer.is_newer and newer.indicator = 'real_gdp_growth_pct'
    left join own as given
        on newer.country_code = given.country_code and newer.year = given.year and known.series = given.indicator
),

levels as (
    select * from published_years
    union all by name
    select
        series,
        country_code,
        year,
        published_level,
        own_level is not null as is_own_level,
        coalesce(own_level, published_level * coalesce(
            last_value(own_level / published_level ignore nulls) over (partition by series, country_code order by year),
            last_gap
        )) as level
    from newer_years
),

-- Users know the WEO's rates rather than PWT's, and its forecast is the best guess for a new year.
weo as (
    select
        if(weo.indicator = 'NGDP_RPCH', 'real_gdp_growth_pct', 'investment_share_pct') as indicator,
        weo.country_code,
        weo.year,
        weo.value
    from {{ ref('stg_weo') }} as weo
    semi join {{ ref('int_weo_history_edition') }} using (file, edition)
    where weo.indicator = 'NGDP_RPCH' or (weo.indicator = 'NID_NGDP' and weo.value > 0)
),

nominal_growth as (
    select
        'real_gdp_growth_pct' as indicator,
        country_code,
        year,
        100 * (value / nullif({{ year_before('value') }}, 0) - 1) as nominal_growth_pct
    from {{ ref('stg_weo') }} as weo
    semi join {{ ref('int_weo_history_edition') }} using (file, edition)
    where weo.indicator = 'NGDP'
),

rates as (
    select
        indicator,
        country_code,
        year,
        'rate' as kind,
        {{ as_growth_pct('100 * published_log_growth') }} as panel_value,
        coalesce(weo.value, panel_value) as published_value,
        nominal_growth_pct,
        median(published_value) over (
            partition by indicator, country_code order by year range between 7 preceding and 1 preceding
        ) as guess
    from levels
    inner join ({{ growth_indicators() }}) using (series)
    left join weo using (indicator, country_code, year)
    left join nominal_growth using (indicator, country_code, year)
),

-- A level on another basis opens a gap to the published one from one year to the next.
gaps as (
    select
        series as indicator,
        country_code,
        year,
        'level' as kind,
        published_level as published_value,
        case series
            when 'employment_millions'
                then 0.4 * max(level) filter (where series = 'population_millions') over economy_year
            when 'capital_stock_musd'
                then 4 * max(level) filter (where series = 'real_gdp_musd') over economy_year
        end as guess,
        level / published_level as gap,
        gap / lag(gap) over years as jump_in,
        lag(is_own_level) over years as follows_own_level,
        -- A jump to another own level is checked on that level's row.
        if(lead(is_own_level) over years, null, gap / lead(gap) over years) as jump_out
    from levels
    window
        years as (partition by series, country_code order by year),
        economy_year as (partition by country_code, year)
),

published_ratios as (
    unpivot {{ ref('int_base_panel') }}
    on {{ own_ratios() | join(', ') }}
    into name indicator value published_value
),

ratios as (
    select
        own.indicator,
        own.country_code,
        own.year,
        'ratio' as kind,
        coalesce(weo.value, published_ratios.published_value) as published_value
    from own
    asof left join published_ratios using (indicator, country_code, year)
    left join weo using (indicator, country_code, year)
    where list_contains({{ own_ratios() }}, own.indicator)
)

select
    own.*,
    known.* exclude (indicator, country_code, year, guess, gap),
    coalesce(known.published_value, known.guess) as expected_value
from own
left join (
    select * from rates
    union all by name
    select * from gaps
    union all by name
    select * from ratios
) as known using (indicator, country_code, year)

-- One row per basis, direction of trade, economy and year: its partners' trade-weighted growth.
with trade as (
    select * from {{ ref('int_bilateral_trade') }}
    where exporter_code != importer_code and trade_usd > 0
),

growth as (
    select
        basis,
        country_code,
        year,
        real_gdp_growth_pct
    from {{ ref('int_panels') }}
    where real_gdp_growth_pct is not null
),

flows as (
    select
        'export_partner_growth' as indicator,
        exporter_code as country_code,
        importer_code as partner_code,
        year,
        trade_usd
    from trade
    union all
    select
        'import_partner_growth' as indicator,
        importer_code as country_code,
        exporter_code as partner_code,
        year,
        trade_usd
    from trade
),

totals as (
    select
        indicator,
        country_code,
        year,
        sum(trade_usd) as total_usd,
        lead(year) over (partition by indicator, country_code order by year) as next_year
    from flows
    group by indicator, country_code, year
),

-- A year's weights stay in force until the next year with trade data.
weight_years as (
    select
        totals.indicator,
        totals.country_code,
        totals.year as trade_year,
        totals.total_usd,
        years.year
    from totals
    inner join (select distinct growth.year from growth) as years
        on totals.year <= years.year and years.year < coalesce(totals.next_year, 9999)
)

select
    growth.basis,
    flows.indicator,
    flows.country_code,
    growth.year,
    round(weighted_avg(growth.real_gdp_growth_pct, flows.trade_usd), 9) as value
from weight_years
inner join flows
    on
        weight_years.indicator = flows.indicator
        and weight_years.country_code = flows.country_code
        and weight_years.trade_year = flows.year
inner join growth
    on flows.partner_code = growth.country_code and weight_years.year = growth.year
group by growth.basis, flows.indicator, flows.country_code, growth.year
-- A mean over less than half of an economy's trade says little about its partners.
having sum(flows.trade_usd) >= 0.5 * any_value(weight_years.total_usd)

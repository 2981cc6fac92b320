-- One row per economy and year: PatternSync beside the projection, from the live origin.
with projections as (
    select
        country_code,
        year,
        any_value(growth_pct) filter (scenario = 'baseline') as baseline_pct,
        any_value(growth_pct) filter (scenario = 'paper_trends') as paper_trends_pct,
        any_value(growth_pct) filter (scenario = 'supply_trends') as supply_trends_pct,
        any_value(real_gdp_musd / exp(log_growth_pct / 100)) filter (scenario = 'baseline') as last_year_gdp_musd
    from {{ ref('fct_projections') }}
    where scenario in ('baseline', 'paper_trends', 'supply_trends') and capital_share is not null
    group by all
),

patternsync as (
    select
        country_code,
        target_year as year,
        growth_pct as patternsync_pct
    from {{ ref('int_analogue_forecasts') }}
    inner join {{ ref('int_origins') }} using (country_code, origin_year)
    where is_live and method = 'patternsync' and measure = 'real_gdp' and growth_pct is not null
)

select
    country_code,
    year,
    patternsync_pct,
    baseline_pct,
    paper_trends_pct,
    patternsync_pct - baseline_pct as difference_pp,
    last_year_gdp_musd,
    supply_trends_pct
from projections
inner join patternsync using (country_code, year)

-- A reform that loses, or a downside that gains, means that scenarios have left the baseline's footing.
-- Planted fault: update fct_scenario_differences set gdp_level_pct = 1 where scenario = 'less_investment'
select
    scenario,
    country_code,
    year,
    gdp_level_pct
from {{ ref('fct_scenario_differences') }}
inner join {{ ref('dim_scenarios') }} using (scenario)
where
    not coalesce(isfinite(gdp_level_pct), false)
    or (kind = 'reform' and gdp_level_pct < 0)
    or (kind = 'downside' and gdp_level_pct > 0)

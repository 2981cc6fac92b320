-- How much higher is Vietnam's GDP at the end of the projection under each scenario?
select
    scenario,
    max(year) as last_year,
    arg_max(gdp_level_pct, year) as gdp_above_baseline_pct,
    avg(growth_pp) as extra_growth_pp
from {{ ref('fct_scenario_differences') }}
where country_code = 'VNM'
group by scenario
order by gdp_above_baseline_pct desc

-- One row per scenario, economy and target: when the scenario reaches it.
select
    paths.scenario,
    country_code,
    targets.level,
    targets.unit,
    targets.by_year,
    {{ year_reached() }} as year_reached,
    any_value(targets.origin_level * exp(paths.log_gdp_per_capita_gain))
    filter (paths.year = targets.by_year) as projected_level
from {{ ref('int_targets') }} as targets
inner join {{ ref('int_scenario_paths') }} as paths using (country_code)
where targets.log_gain_needed is not null
group by paths.scenario, country_code, targets.level, targets.unit, targets.by_year

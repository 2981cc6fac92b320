-- One row per scenario, the built-in two included, economy and year from the live origin.
with added as (
    {{ project_growth(ref('int_scenario_inputs'), ['scenario', 'country_code']) }}
)

select * from added
union all by name
select * exclude (run, labour_force_thousands, working_age_women_thousands)
from {{ ref('int_projection_paths') }}
where run = 'live'

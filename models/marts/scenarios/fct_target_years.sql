-- One row per scenario, economy and target: when the scenario reaches it.
with paths as (
    {%- set columns = 'country_code, year, log_growth_pct, population_log_growth_pct' %}
    select scenario, {{ columns }} from {{ ref('int_scenario_paths') }}
    union all
    select 'baseline' as scenario, {{ columns }} from {{ ref('fct_baseline_paths') }}
    union all
    select scenario, {{ columns }} from {{ ref('int_projection_paths') }}
    where run = 'live'
)

{{ years_reached('paths') }}

-- One row per scenario, group and forecast year. Members that a scenario leaves out keep their baseline.
{%- set changed = ['growth_pct', 'real_gdp_musd', 'population_millions', 'population_growth_pct'] %}
with projections as (
    select
        *,
        {{ ratio_growth_pct('growth_pct', 'gdp_per_capita_growth_pct') }} as population_growth_pct
    from {{ ref('fct_projections') }}
),

paths as (
    select
        scenarios.scenario,
        outlook.country_code,
        outlook.year,
        outlook.kind,
        {%- for column in changed %}
        if(scenarios.scenario = 'baseline', outlook.{{ column }}, coalesce(own.{{ column }}, outlook.{{ column }}))
            as {{ column }},
        {%- endfor %}
        {%- for column in input_sources() %}
        coalesce(own.{{ column }}, baseline.{{ column }}) as {{ column }},
        {%- endfor %}
        outlook.real_gdp_musd as baseline_gdp_musd,
        own.scenario is not null as is_run
    from {{ ref('int_outlook_levels') }} as outlook
    cross join {{ ref('dim_scenarios') }} as scenarios
    left join projections as own using (scenario, country_code, year)
    left join projections as baseline
        on
            baseline.scenario = 'baseline' and outlook.country_code = baseline.country_code
            and outlook.year = baseline.year
    where outlook.year >= (select min(p.year) from projections as p)
),

-- A scenario is meant for a member even if the member lacks the data to run it.
meant as (
    select
        scenario,
        country_code
    from {{ ref('int_scenario_levers') }}
),

members as (
    select
        *,
        (scenario, country_code) in (select (meant.scenario, meant.country_code) from meant)
        or scenario not in (select meant.scenario from meant) as is_meant
    from ({{ member_years(ref('dim_groups'), 'paths', 'scenario, group_name') }})
)

select
    scenario,
    group_name,
    year,
    sum(weight * members.growth_pct) as growth_pct,
    {{ ratio_growth_pct('sum(weight * members.growth_pct)', 'sum(population_weight * population_growth_pct)') }}
        as per_capita_growth_pct,
    sum(members.real_gdp_musd) as real_gdp_musd,
    100 * (sum(members.real_gdp_musd) / sum(baseline_gdp_musd) - 1) as gdp_level_pct,
    {{ group_sources('members.growth_pct') }},
    100 * sum(weight * (is_run or kind != 'forecast')::integer) as covered_gdp_pct,
    bool_and(is_meant) as applies_to_all
from members
group by scenario, group_name, year
having {{ is_mostly('forecast') }} and bool_or(is_run)
order by scenario, group_name, year

-- One row per scenario, group, poverty line and year: the poor of the members that have a poverty outlook.
with poverty as (
    select * from {{ ref('rpt_poverty_outlook') }}
),

baseline as (
    select * exclude (scenario) from poverty
    where scenario = 'baseline'
),

scenarios as (
    select distinct
        scenario,
        group_name
    from {{ ref('fct_group_projections') }}
),

-- From the first year in which every covered member has a figure, so that coverage makes no jump.
spans as (
    select
        group_name,
        baseline.line_usd,
        greatest(max(baseline.survey_year), any_value(summaries.origin_year)) as first_year
    from baseline
    inner join {{ ref('dim_groups') }} using (country_code)
    inner join {{ ref('rpt_group_outlook_summary') }} as summaries using (group_name)
    group by group_name, baseline.line_usd
),

members as (
    select
        scenarios.scenario,
        spans.group_name,
        spans.line_usd,
        outlook.year,
        coalesce(paths.population_millions, outlook.population_millions) as population_millions,
        coalesce(changed.poor_millions, baseline.poor_millions) as poor_millions
    from spans
    inner join scenarios using (group_name)
    inner join {{ ref('int_group_member_years') }} as outlook using (group_name)
    left join {{ ref('fct_projections') }} as paths using (scenario, country_code, year)
    left join poverty as changed using (scenario, country_code, line_usd, year)
    left join baseline using (country_code, line_usd, year)
    where outlook.year >= spans.first_year
),

totals as (
    select
        scenario,
        group_name,
        line_usd,
        year,
        sum(poor_millions) as poor_millions,
        sum(population_millions) filter (where poor_millions is not null) as covered_millions,
        sum(population_millions) as all_millions,
        count(poor_millions)::integer as economies
    from members
    group by scenario, group_name, line_usd, year
)

select
    scenario,
    group_name,
    line_usd,
    year,
    100 * poor_millions / covered_millions as headcount_pct,
    poor_millions,
    100 * covered_millions / all_millions as covered_population_pct,
    economies
from totals
order by scenario, group_name, line_usd, year

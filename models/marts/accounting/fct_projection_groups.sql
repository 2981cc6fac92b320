-- One row per scenario, group, weighting and year. Economies that a scenario leaves out keep their baseline.
with projections as (
    select
        *,
        real_gdp_musd / exp(log_growth_pct / 100) as last_year_gdp_musd
    from {{ ref('fct_projections') }}
),

members as (
    select distinct
        scenario,
        country_code
    from projections
),

scenario_groups as (
    select distinct
        scenario,
        country_group
    from members
    inner join {{ ref('int_country_groups') }} using (country_code)
),

left_out as (
    select
        scenario_groups.scenario,
        members.country_code
    from scenario_groups
    cross join members
    where scenario_groups.country_group = 'world' and members.scenario = 'baseline'
    except
    select
        scenario,
        country_code
    from members
),

completed as (
    select * from projections
    union all
    select projections.* replace (left_out.scenario as scenario)
    from left_out
    inner join projections using (country_code)
    where projections.scenario = 'baseline'
),

means as (
    {{ projection_group_means('completed', ['scenario'], [
        'growth_pct', 'log_growth_pct', 'from_capital_pp', 'from_tfp_pp', 'from_human_capital_pp', 'from_labour_pp',
        'gdp_per_capita_growth_pct', 'gdp_per_capita_log_growth_pct',
        'capital_deepening_pp', 'tfp_pp', 'human_capital_pp', 'employment_pp'
    ]) }}
)

select means.* from means
inner join scenario_groups using (scenario, country_group)

-- One row per scenario, group, weighting and year. Economies that a scenario leaves out keep their baseline.
with projections as (
    select
        *,
        real_gdp_musd / exp(log_growth_pct / 100) as last_year_gdp_musd
    from {{ ref('fct_projections') }}
),

scenario_groups as (
    select distinct
        scenario,
        country_group
    from (select distinct scenario, country_code from projections)
    inner join {{ ref('int_country_groups') }} using (country_code)
),

completed as (
    select * from projections
    union all by name
    select
        scenarios.scenario,
        baseline.* exclude (scenario)
    from (select distinct scenario from projections) as scenarios
    cross join (select * from projections where scenario = 'baseline') as baseline
    anti join projections on scenarios.scenario = projections.scenario and baseline.country_code = projections.country_code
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

-- One row per scenario, economy, line and year from the last survey: GDP per head as a multiple of the survey year's.
{{ config(materialized='view') }}

with outlook as (
    select
        country_code,
        year,
        kind,
        population_millions,
        real_gdp_per_capita_usd as income,
        real_gdp_lower_80_musd / population_millions as low_income,
        real_gdp_upper_80_musd / population_millions as high_income
    from {{ ref('int_outlook_levels') }}
),

scenarios as (
    select
        scenario,
        country_code,
        year,
        population_millions,
        real_gdp_per_capita_usd as income
    from {{ ref('fct_projections') }}
    where scenario != 'baseline'
),

named as (
    select distinct
        scenario,
        country_code
    from scenarios
),

paths as (
    select
        'baseline' as scenario,
        *
    from outlook
    union all by name
    select * from scenarios
    union all by name
    -- Every scenario has the same past.
    select
        named.scenario,
        outlook.*
    from named
    inner join outlook using (country_code)
    where outlook.kind != 'forecast'
)

select
    paths.scenario,
    paths.country_code,
    starts.line_usd,
    paths.year,
    starts.survey_year,
    starts.survey_headcount_pct,
    starts.gini_pct,
    paths.population_millions,
    paths.income / at_survey.income as income_multiple,
    -- A survey may be newer than the GDP data. The band then opens from the survey's year.
    paths.low_income / coalesce(at_survey.low_income, at_survey.income) as low_income_multiple,
    paths.high_income / coalesce(at_survey.high_income, at_survey.income) as high_income_multiple
from paths
inner join {{ ref('int_poverty_starts') }} as starts
    on paths.country_code = starts.country_code and paths.year >= starts.survey_year
inner join paths as at_survey
    on
        paths.scenario = at_survey.scenario and paths.country_code = at_survey.country_code
        and starts.survey_year = at_survey.year
where starts.reason is null

-- One row per rule and sample: its errors for average GDP growth in years 16 to 25 alone, on the same cases.
{{ config(schema='details') }}

with years as (
    select
        country_code,
        origin_year,
        horizon_years,
        {{ as_log_points('errors.growth_pct') }} as log_growth,
        {{ as_log_points('errors.outcome_pct') }} as outcome,
        demography.working_age_log_growth
    from {{ ref('fct_forecast_errors') }} as errors
    inner join (
        select *, year - origin_year as horizon_years from {{ ref('int_demography_paths') }}  -- noqa: LT09, ST05
    ) as demography using (country_code, origin_year, horizon_years)
    where errors.method = 'combined_history' and horizon_years between 15 and 25
),

decades as (
    select
        country_code,
        origin_year,
        avg(log_growth) filter (where horizon_years > 15) as log_growth,
        avg(outcome) filter (where horizon_years > 15) as outcome,
        avg(working_age_log_growth) filter (where horizon_years > 15) as working_age_growth,
        avg({{ workforce_growth('working_age_log_growth') }}) filter (where horizon_years > 15) as workforce_growth,
        any_value(working_age_log_growth) filter (where horizon_years = 15) as working_age_growth_in_year_15
    from years
    group by all
    having count(*) = 11
),

members as (
    select
        country_code,
        origin_year,
        sum(weight * log_growth) as growth_in_year_15
    from {{ ref('int_member_paths') }}
    where horizon_years = 15
    group by all
),

cases as (
    select
        standings.population_millions > 10 as is_large,
        standings.is_frontier,
        unnest(['combined_history', 'members_held', 'constant', 'constant_per_worker']) as rule,
        unnest([
            decades.log_growth,
            members.growth_in_year_15 - decades.working_age_growth_in_year_15 + decades.working_age_growth,
            standings.typical_growth,
            standings.typical_worker_growth + decades.workforce_growth
        ]) - decades.outcome as error_pp
    from decades
    inner join members using (country_code, origin_year)
    inner join {{ ref('int_long_run_standings') }} as standings using (country_code, origin_year)
),

samples as (
    select
        *,
        unnest(['world', if(is_large, 'large', null), if(is_frontier, 'rich', null)]) as sample
    from cases
)

select
    rule,
    sample,
    count(*) as cases,
    avg(error_pp) as bias_pp,
    avg(abs(error_pp)) as mae_pp
from samples
where sample is not null
group by all
order by all

-- One row per combination, sample, horizon and level: how its intervals for average growth did,
-- beside the IMF's forecast plus the quantiles of its own past errors.
with errors as (
    select * from {{ ref('fct_forecast_errors') }}
    where measure = 'real_gdp' and method in ('combined', 'combined_history', 'imf_weo')
),

imf_errors as (
    select * from errors
    where method = 'imf_weo'
),

origins as (
    select distinct origin_year from imf_errors
),

imf_quantiles as (
    select
        origins.origin_year,
        imf_errors.horizon_years,
        unnest([50, 80]) as level_pct,
        unnest(quantile_cont(imf_errors.average_error_pp, [0.25, 0.1])) as low_error_pp,
        unnest(quantile_cont(imf_errors.average_error_pp, [0.75, 0.9])) as high_error_pp
    from origins
    inner join imf_errors on origins.origin_year >= imf_errors.target_year
    group by origins.origin_year, imf_errors.horizon_years
),

cases as (
    select
        method,
        country_code,
        origin_year,
        horizon_years,
        level_pct,
        average_outcome_pct between average_lower_pct and average_upper_pct as is_covered,
        average_upper_pct - average_lower_pct as width_pp,
        {{ interval_score('average_lower_pct', 'average_upper_pct', 'average_outcome_pct') }} as score,
        {{ interval_score('low_error_pp', 'high_error_pp', 'imf_error_pp') }} as imf_score
    from {{ ref('fct_forecast_intervals') }}
    inner join errors using (method, measure, country_code, origin_year, target_year)
    left join imf_quantiles using (origin_year, horizon_years, level_pct)
)

select
    method,
    sample,
    horizon_years,
    level_pct,
    count(*) as cases,
    100 * avg(cast(is_covered as integer)) as coverage_pct,
    avg(width_pp) as mean_width_pp,
    avg(score) as interval_score,
    {{ mae_ratio('score', 'imf_score') }} as score_ratio_to_imf
from cases
inner join {{ ref('int_sample_cases') }} using (country_code, origin_year)
where horizon_years >= first_horizon
group by all
order by all

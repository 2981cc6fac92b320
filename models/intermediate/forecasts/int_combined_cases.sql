-- One row per combined forecast: its error where known, and the signs of how large it may be.
with errors as (
    {{ with_outcomes(ref('int_combined_forecasts')) }}
),

forecasts as (
    select
        *,
        target_year - origin_year as horizon_years,
        arg_max(disagreement_pp, horizon_years) filter (where horizon_years <= 5)
            over (partition by method, country_code, origin_year) as five_year_disagreement_pp
    from {{ ref('int_combined_forecasts') }}
)

select
    forecasts.method,
    forecasts.country_code,
    forecasts.origin_year,
    forecasts.horizon_years,
    forecasts.growth_pct,
    forecasts.average_growth_pct,
    errors.error_pp,
    errors.average_error_pp,
    imf.average_growth_pct as imf_average_growth_pct,
    ln(0.25 + forecasts.five_year_disagreement_pp) as disagreement,
    features.volatility,
    features.size,
    features.income
from forecasts
left join errors using (method, country_code, origin_year, target_year)
left join {{ ref('int_imf_paths') }} as imf using (country_code, origin_year, target_year)
left join {{ ref('int_regression_features') }} as features
    on forecasts.country_code = features.country_code and forecasts.origin_year = features.year

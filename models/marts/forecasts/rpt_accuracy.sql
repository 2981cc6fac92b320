-- One row per method, measure, sample and horizon.
with scores as (
    select
        method,
        measure,
        sample,
        horizon_years,
        {{ accuracy_metrics() }},
        avg(error_pp) as yearly_bias_pp,
        avg(abs(error_pp)) as yearly_mae_pp,
        sqrt(avg(error_pp ** 2)) as yearly_rmse_pp,
        {{ hit_rate_pct('error_pp', 'outcome_pct') }} as yearly_hit_rate_pct
    from {{ ref('fct_forecast_errors') }}
    inner join {{ ref('int_sample_cases') }} using (country_code, origin_year)
    where horizon_years >= first_horizon
    group by all
)

select
    scores.*,
    tests.mae_lower_pp,
    tests.mae_upper_pp,
    tests.rmse_lower_pp,
    tests.rmse_upper_pp,
    tests.mae_ratio_lower,
    tests.mae_ratio_upper,
    tests.statistic as imf_test_statistic,
    tests.p_value as imf_test_p_value
from scores
left join {{ ref('int_accuracy_tests') }} as tests using (method, measure, sample, horizon_years)
order by all

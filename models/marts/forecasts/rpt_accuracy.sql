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
    group by all
)

select *
from scores
left join {{ ref('int_accuracy_tests') }} using (method, measure, sample, horizon_years)
order by all

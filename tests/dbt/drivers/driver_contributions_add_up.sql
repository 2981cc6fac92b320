-- The prediction is XGBoost's own, so this also checks our TreeSHAP against it.
select
    sample,
    country_code,
    year
from {{ ref('int_driver_predictions') }} as predictions
left join {{ ref('int_driver_contributions') }} as contributions using (sample, country_code, year)
group by sample, country_code, year, predictions.base_value_pct, predictions.prediction_pct
having not coalesce(
    abs(predictions.base_value_pct + sum(contributions.contribution_pp) - predictions.prediction_pct) < 1e-4,
    false
)

-- One row per sample, economy, year and predictor.
select
    sample,
    country_code,
    year,
    predictor,
    predictors.label,
    predictors.category,
    predictor_values.predictor_value,
    explanations.contribution_pp,
    predictor_values.series,
    coalesce(predictor_values.is_carried, false) as is_carried
from {{ ref('int_driver_explanations') }} as explanations
inner join {{ ref('driver_predictors') }} as predictors using (predictor)
left join {{ ref('int_driver_values') }} as predictor_values
    using (sample, country_code, year, predictor)

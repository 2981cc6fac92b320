-- One row per sample, economy and year that has a predictor.
with predictions as (
    select distinct
        sample,
        country_code,
        year,
        base_value_pct,
        prediction_pct
    from {{ ref('int_driver_explanations') }}
)

select
    predictions.*,
    outcomes.next_mean_growth_pct as outcome_pct
from predictions
inner join {{ ref('int_driver_rows') }} as outcomes using (sample, country_code, year)

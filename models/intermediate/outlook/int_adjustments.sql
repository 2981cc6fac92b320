-- One row per adjustment of a year that the outlook forecasts. rpt_adjustments names the rest.
-- depends_on: {{ ref('int_adjustment_checks') }}
select
    adjustments.country_code,
    adjustments.indicator,
    adjustments.year,
    adjustments.value,
    adjustments.note
from {{ ref('stg_adjustments') }} as adjustments
semi join {{ ref('int_updated_forecasts') }} as forecasts
    on adjustments.country_code = forecasts.country_code and adjustments.year = forecasts.target_year

-- One row per method, measure, economy, origin and target year, from the published data.
{{ config(materialized='view') }}

with forecasts as (
    select * from {{ ref('int_member_forecasts') }}
    union all
    select {{ forecast_columns() }} from {{ ref('int_combined_forecasts') }}
)

-- Rounded figures take less space.
select * replace (round(growth_pct, 8) as growth_pct, round(average_growth_pct, 8) as average_growth_pct)
from forecasts

-- One row per method, measure, economy, origin and target year, from the published data. A new method
-- is one more line here.
{{ config(materialized='view') }}

with forecasts as (
    {%- for method in [
        ref('int_combined_forecasts'),
        ref('int_member_forecasts'),
        ref('int_sps_forecasts'),
        ref('int_last_growth_forecasts'),
        ref('int_constant_forecasts'),
    ] %}
    select {{ forecast_columns() }} from {{ method }}
    union all
    {%- endfor %}
    select {{ forecast_columns() }} from {{ ref('int_imf_forecasts') }}
    where season = 'spring'
)

-- Rounded figures take less space.
select * replace (round(growth_pct, 8) as growth_pct, round(average_growth_pct, 8) as average_growth_pct)
from forecasts

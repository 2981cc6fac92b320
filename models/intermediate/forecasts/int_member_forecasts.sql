-- The forecasts of the methods that have a weight in combined_history, in one shape.
{{ config(materialized='view') }}
{%- for member in [
    ref('int_analogue_forecasts'),
    ref('int_projection_forecasts'),
    ref('int_driver_forecasts'),
    ref('int_regression_forecasts'),
] %}
{{ 'union all' if not loop.first }}
select {{ forecast_columns() }} from {{ member }}
{%- endfor %}

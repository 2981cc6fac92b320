-- Every single method's forecasts, in one shape. A new method is one more line here.
{%- for member in [
    ref('int_analogue_forecasts'),
    ref('int_projection_forecasts'),
    ref('int_driver_forecasts'),
    ref('int_sps_forecasts'),
    ref('int_regression_forecasts'),
    ref('int_last_growth_forecasts'),
    ref('int_imf_forecasts'),
] %}
{{ 'union all' if not loop.first }}
select {{ forecast_columns() }} from {{ member }}
{%- endfor %}

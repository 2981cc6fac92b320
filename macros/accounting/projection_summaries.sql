{% macro average_growth_scores() -%}
    count(*)::integer as cases,
    avg(average_error_pp) as bias_pp,
    avg(abs(average_error_pp)) as mae_pp,
    sqrt(avg(average_error_pp * average_error_pp)) as rmse_pp
{%- endmacro %}


{# The growth_pct and average_growth_pct of forecasts, from log_growth_pct along each path of `keys`. #}
{% macro path_growth(keys) -%}
    'real_gdp' as measure,
    country_code,
    origin_year,
    year as target_year,
    -- Rounded, so that the order in which threads add leaves no trace.
    round({{ as_growth_pct('log_growth_pct') }}, 9) as growth_pct,
    round({{ as_growth_pct(
        'avg(log_growth_pct) over (partition by ' ~ (keys + ['country_code', 'origin_year']) | join(', ') ~ ' order by year)'
    ) }}, 9) as average_growth_pct
{%- endmacro %}

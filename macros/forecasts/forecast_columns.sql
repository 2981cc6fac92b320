{# The shape that every method writes. #}
{% macro forecast_columns() -%}
    cast(method as varchar) as method,
    cast(measure as varchar) as measure,
    cast(country_code as varchar) as country_code,
    cast(origin_year as integer) as origin_year,
    cast(target_year as integer) as target_year,
    cast(growth_pct as double) as growth_pct,
    cast(average_growth_pct as double) as average_growth_pct
{%- endmacro %}

{# What a step in log points adds to ordinary growth. Steps that follow one another sum exactly. #}
{% macro step_in_points(log_before, log_change) -%}
    100 * exp({{ log_before }} / 100) * (exp({{ log_change }} / 100) - 1)
{%- endmacro %}

{# Null stays null, which `least` and `greatest` would not allow. #}
{% macro clip(value, low, high) -%}
    case when {{ value }} < {{ low }} then {{ low }} when {{ value }} > {{ high }} then {{ high }} else {{ value }} end
{%- endmacro %}


{% macro positive_log(value) -%}
    ln(nullif(greatest({{ value }}, 0), 0))
{%- endmacro %}

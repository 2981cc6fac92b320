{# Spreads a correction to five-year growth over the years. The factor builds up over three years, as the near future
   is better known. It averages 1 over the first five. #}
{% macro phase_in(horizon_years) -%}
    (least({{ horizon_years }}, 3) / 2.4)
{%- endmacro %}

{# What one year's forecast error adds to the forecast `years_later`, in log points. The next year keeps 45% of a
   surprise, and each later year keeps 70% of what the year before kept. A surprise counts as four points at most.
   With several newer years, each year's forecast would already have been moved by the years before it. To allow for
   that, an error of the published forecast is multiplied by (0.7 − 0.45) for each newer year that follows it. This
   gives the same result as updating one year at a time. #}
{% macro carried_surprise(miss, newer_years_after, years_later) -%}
    {%- set first_share, persistence = 0.45, 0.7 -%}
    {{ first_share }} * {{ clip(miss, -4, 4) }}
    * pow({{ persistence }} - {{ first_share }}, {{ newer_years_after }})
    * pow({{ persistence }}, {{ years_later }} - 1)
{%- endmacro %}

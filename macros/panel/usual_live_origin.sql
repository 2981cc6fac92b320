{# The year in which the figures of most of `countries` end. One economy's newer figure does not move it. #}
{% macro usual_live_origin(countries) -%}
    (select quantile_disc(live_origin_year, 0.5) from {{ countries }})
{%- endmacro %}

{# The sources of growth that are measured. Productivity is what they leave unexplained. #}
{% macro input_sources() %}{{ return(['from_capital_pp', 'from_human_capital_pp', 'from_labour_pp']) }}{% endmacro %}


{# The factor that turns the parts of log growth into parts of growth in per cent, so that they still add up. #}
{% macro points_per_log_point(growth_pct) -%}
    if(abs({{ growth_pct }}) < 1e-6, 1, {{ growth_pct }} / ({{ as_log_points(growth_pct) }}))
{%- endmacro %}


{# Aggregates over rows of `member_years` that have the input_sources: points that add up to the group's growth. #}
{% macro group_sources(growth_pct) -%}
    {%- set scale = points_per_log_point(growth_pct) -%}
    {%- for column in input_sources() %}
    sum(weight * {{ scale }} * members.{{ column }}) as {{ column }},
    {%- endfor %}
    sum(weight * ({{ growth_pct }} - {{ scale }} * (members.{{ input_sources() | join(' + members.') }}))) as from_tfp_pp,
    sum(if(members.from_capital_pp is null, weight * {{ growth_pct }}, 0)) as unsplit_pp
{%- endmacro %}


{# An aggregate over years: a part of each year's growth, as a part of compound average growth (Cariño, 1999). #}
{% macro part_of_average_pp(part_pp, growth_pct) -%}
    sum({{ part_pp }} / {{ points_per_log_point(growth_pct) }}) / count(*)
    * {{ points_per_log_point('(' ~ compound_average_pct(growth_pct) ~ ')') }}
{%- endmacro %}

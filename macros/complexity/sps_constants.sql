{# The most years that fitness, or income at current PPP, is carried past its last figure. #}
{% macro sps_carry_years() %}3{% endmacro %}

{# The floor under log fitness. A fitness that decays to zero only shows how long the iteration ran, and would swamp
   every mean. #}
{% macro sps_log_fitness_floor() %}-6{% endmacro %}

{# Compound yearly growth, in per cent, from a change in logs over some years. #}
{% macro yearly_growth_pct(log_change, years) -%}
    100 * (exp(({{ log_change }}) / ({{ years }})) - 1)
{%- endmacro %}

{# The members forecast this many years. After that, growth moves toward the anchor. #}
{% macro last_blended_horizon() %}{{ return(10) }}{% endmacro %}


{# How far the combinations and the constant are backtested. #}
{% macro last_tested_horizon() %}{{ return(25) }}{% endmacro %}


{#
    Growth of the workforce, from that of people aged 15 to 64. Where their number falls, the workforce
    falls half as fast, since more of them work and working lives lengthen.
#}
{% macro workforce_growth(working_age_growth) -%}
    if({{ working_age_growth }} < 0, 0.5, 1) * ({{ working_age_growth }})
{%- endmacro %}

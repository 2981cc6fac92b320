{# The world sample is drawn from the current panel, and the paper's from PWT 10.01. #}
{% macro sample_of_basis() -%}
    if(basis = 'current', 'world', 'paper')
{%- endmacro %}

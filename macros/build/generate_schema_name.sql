{#
    A model that names a schema gets it. Otherwise its prefix picks one, and the marts that
    replicate a paper go to `papers`. What is left goes to `main`.
#}
{% macro generate_schema_name(custom_schema_name, node) -%}
    {%- set by_prefix = {'raw_': 'raw', 'stg_': 'staging', 'int_': 'intermediate'} -%}
    {%- if custom_schema_name -%}
        {{ custom_schema_name | trim }}
    {%- elif node.resource_type == 'seed' -%}
        seeds
    {%- else -%}
        {{ by_prefix.get(node.name[:4], 'papers' if 'papers' in node.fqn[:-1] else target.schema) }}
    {%- endif -%}
{%- endmacro %}

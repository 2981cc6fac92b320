{# A model's prefix picks its schema, so that `main` holds the marts alone. #}
{% macro generate_schema_name(custom_schema_name, node) -%}
    {%- set schemas = {'raw': 'raw', 'stg': 'staging', 'int': 'intermediate'} -%}
    {{ 'seeds' if node.resource_type == 'seed' else schemas.get(node.name[:3], target.schema) }}
{%- endmacro %}

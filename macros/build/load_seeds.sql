{# `dbt run` loads no seeds. This lets it work on a fresh clone, and see edited ones. #}
{% macro load_seeds() %}
    create schema if not exists seeds;
    {% for seed in graph.nodes.values() if seed.resource_type == 'seed' %}
        create or replace table seeds.{{ seed.alias }} as
        from read_csv(
            {{ text_literal(seed.root_path ~ '/' ~ seed.original_file_path) }},
            header = true, types = {{ seed.config.column_types }}
        );
    {% endfor %}
{% endmacro %}

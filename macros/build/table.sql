{#
    dbt-duckdb builds a table aside, looks up its keys and indexes, and swaps it in by two renames:
    some ten statements a model. DuckDB's `create or replace` is atomic by itself, and we have neither.
#}
{% materialization table, adapter='duckdb', supported_languages=['sql', 'python'] %}
    {% set relation = this.incorporate(type='table') %}
    {% set existing = load_cached_relation(this) %}
    {% if existing and not existing.is_table %}{% do adapter.drop_relation(existing) %}{% endif %}

    {% call statement('main', language=model.language, auto_begin=false) -%}
        {%- if model.language == 'sql' -%}
create or replace table {{ relation }} as (
{{ compiled_code }}
);
        {%- else -%}
{{ compiled_code }}

def materialize(frame, connection):
    connection.register("model_frame", frame)
    connection.execute({{ ('create or replace table ' ~ relation ~ ' as from model_frame') | tojson }})
    connection.unregister("model_frame")
        {%- endif -%}
    {%- endcall %}

    {% if relation.schema == target.schema %}
        {% call statement('describe', auto_begin=false) %}
            comment on table {{ relation }} is {{ text_literal(model.description) }};
            {% for name, column in model.columns.items() -%}
                comment on column {{ relation }}.{{ adapter.quote(name) }} is {{ text_literal(column.description) }};
            {% endfor %}
        {% endcall %}
    {% endif %}
    {% if post_hooks %}
        {{ run_hooks(post_hooks) }}
        {% do adapter.commit() %}
    {% endif %}
    {{ return({'relations': [relation]}) }}
{% endmaterialization %}

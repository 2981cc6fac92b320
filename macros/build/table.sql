{#
    dbt-duckdb builds a table aside, looks up its keys and indexes, and swaps it in by two renames:
    some ten statements a model. DuckDB's `create or replace` is atomic by itself, and we have neither.
    A model that asks for more gets dbt-duckdb's way.
#}
{% materialization table, adapter='duckdb', supported_languages=['sql', 'python'] %}
    {% set constraints = model.constraints or model.columns.values() | selectattr('constraints') | list %}
    {% if pre_hooks or constraints or config.get('grants') or config.get('indexes') or config.get('sql_header') %}
        {{ return(dbt.materialization_table_duckdb()) }}
    {% endif %}
    {% if config.get('contract').enforced %}{{ get_assert_columns_equivalent(compiled_code) }}{% endif %}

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
    import contextlib, pandas, pyarrow
    # DuckDB guesses a pandas column's type from its values, which fails if it has none.
    if isinstance(frame, pandas.DataFrame):
        # Arrow refuses some frames that DuckDB takes, such as one with numbers and text in a column.
        with contextlib.suppress(pyarrow.ArrowException, OverflowError, ValueError):
            frame = pyarrow.Table.from_pandas(frame, preserve_index=False)
    connection.register("model_frame", frame)
    connection.execute({{ ('create or replace table ' ~ relation ~ ' as from model_frame') | tojson }})
    connection.unregister("model_frame")
        {%- endif -%}
    {%- endcall %}

    {% do describe_table(relation, model) %}
    {% if post_hooks %}
        {{ run_hooks(post_hooks) }}
        {# dbt refuses to commit unless a statement has begun a transaction, and an empty hook has not. #}
        {% call statement('begin') %}select 1{% endcall %}
        {% do adapter.commit() %}
        {{ run_hooks(post_hooks, inside_transaction=false) }}
    {% endif %}
    {{ return({'relations': [relation]}) }}
{% endmaterialization %}


{# As dbt's persist_docs, but in one statement, and without first looking up the table's columns. #}
{% macro describe_table(relation, model) %}
    {% set comments %}
        {% if model.description and config.persist_relation_docs() %}
            comment on table {{ relation }} is {{ text_literal(model.description) }};
        {% endif %}
        {% for name, column in model.columns.items() if column.description and config.persist_column_docs() %}
            comment on column {{ relation }}.{{ adapter.quote(name) }} is {{ text_literal(column.description) }};
        {% endfor %}
    {% endset %}
    {% if comments | trim %}
        {% call statement('describe', auto_begin=false) %}begin; {{ comments }} commit;{% endcall %}
    {% endif %}
{% endmacro %}

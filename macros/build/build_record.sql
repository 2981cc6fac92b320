{#
    dbt has no transaction over a build, so these hooks record one. `build.builds` has a row for
    each build, and `build.models` the build that last made each model. The warehouse is whole when
    every model was made under the same settings, and none before a model that it reads.
#}

{% macro open_build() %}
    {% if is_building() %}
        {{ check_settings() }}
        {% set problem = run_query(
            'select problem_with_sources(' ~ text_literal(var('pwt_release') or '') ~ ')'
        )[0][0] %}
        {% if problem %}{{ stop_build(problem) }}{% endif %}

        create schema if not exists build;
        create table if not exists build.builds (
            build_number integer, invocation_id varchar, settings varchar,
            started_at timestamp, finished_at timestamp, is_whole boolean
        );
        create table if not exists build.models (model varchar, build_number integer);

        insert into build.builds
        select
            (select coalesce(max(build_number), 0) + 1 from build.builds),
            '{{ invocation_id }}', to_json(settings), now() at time zone 'UTC', null, false
        from ({{ settings_row() }}) as settings;

        delete from build.models
        where list_contains({{ selected_resources | list }}::varchar[], model);

        {% if flags.WHICH == 'run' %}{{ load_seeds() }}{% endif %}
    {% endif %}
{% endmacro %}


{% macro close_build(results) %}
    {% set built = results | selectattr('status', 'equalto', 'success')
        | map(attribute='node') | selectattr('resource_type', 'equalto', 'model')
        | map(attribute='unique_id') | list %}
    {% if is_building() and built %}
        {% set failures = results | selectattr('status', 'in', ['error', 'fail']) | list %}
        insert into build.models
        select unnest({{ built }}), (select max(build_number) from build.builds);

        update build.builds
        set
            finished_at = now() at time zone 'UTC',
            is_whole = {{ not failures }} and not exists ({{ models_out_of_date() }})
        where invocation_id = '{{ invocation_id }}';
        {% if not failures %}{{ announce_data_used() }}{% endif %}
    {% endif %}
{% endmacro %}


{% macro models_out_of_date() %}
    select needed.model
    from (values
        {%- for node in graph.nodes.values() if node.resource_type == 'model' %}
        ('{{ node.unique_id }}', {{ node.depends_on.nodes }}::varchar[]){{ ',' if not loop.last }}
        {%- endfor %}
    ) as needed (model, parents)
    left join build.models as made using (model)
    left join build.builds as made_in using (build_number)
    where
        made_in.settings is distinct from (select arg_max(settings, build_number) from build.builds)
        or made.build_number < (
            select max(parent.build_number) from build.models as parent
            where list_contains(needed.parents, parent.model)
        )
{% endmacro %}


{% macro announce_data_used() %}
    {% if 'model.growthcast.rpt_build' in selected_resources %}
        {% do log(run_query('select summary from main.rpt_build')[0][0], info=true) %}
    {% endif %}
{% endmacro %}


{% macro is_building() %}
    {{ return(execute and flags.WHICH in ('run', 'build')) }}
{% endmacro %}


{% macro stop_build(message) %}
    {% do exceptions.raise_database_error(message) %}
{% endmacro %}

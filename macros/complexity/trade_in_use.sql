{# One value for each year, exporter and `key`, from the release in use; copies of a file count once. #}
{% macro trade_in_use(content, key) %}
    select year, exporter, {{ key }}, max(value_usd) as value_usd
    from (
        select file, year, exporter, {{ key }}, sum(value_usd) as value_usd
        from {{ ref('stg_trade') }}
        semi join {{ ref('int_trade_releases') }} using (content, year, source, release)
        where content = '{{ content }}'
        group by all
    )
    group by all
{% endmacro %}

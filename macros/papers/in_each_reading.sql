{# The IMF paper's published figures, and once more those that may speak of trend growth. #}
{% macro in_each_reading(figures) %}
    select
        *,
        if(reading = 'trend', regexp_replace(item, ': ', ', on trend growth: '), item) as item_in_reading,
        if(
            reading = 'trend',
            'Our guess at what the paper leaves unstated: growth is its Hodrick-Prescott trend, with λ = 100. '
            || 'The trend is fitted to all years up to 2019, so it looks ahead.',
            likely_cause
        ) as note_in_reading
    from {{ figures }}
    inner join (values ('yearly'), ('trend')) as readings (reading) on may_be_trend or reading = 'yearly'
{% endmacro %}

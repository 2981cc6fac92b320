{# The IMF paper's published figures. Those that may refer to trend growth appear a second time. #}
{% macro in_each_reading(figures) %}
    select
        * replace (
            if(reading = 'trend', regexp_replace(item, ': ', ', on trend growth: '), item) as item,
            if(reading = 'trend', null, likely_cause) as likely_cause
        ),
        figures.item as figure,
        case reading
            when 'trend'
                then
                    'Our guess at what the paper leaves unstated: growth is its Hodrick-Prescott trend, with λ = 100. '
                    || 'The trend is fitted to all years up to 2019, so it looks ahead.'
        end as caveat
    from {{ figures }} as figures
    inner join (values ('yearly'), ('trend')) as readings (reading) on may_be_trend or readings.reading = 'yearly'
{% endmacro %}

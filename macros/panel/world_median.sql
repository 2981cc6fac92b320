{# One row per year, with the median of `value` over economies as `world_median`. Own figures can add a year that
   under half of the economies have reached. Such a year keeps the median of the last year that most have reached.
   With `statistic='mean'` it gives the mean, as `world_mean`. #}
{% macro world_median(relation, value, year='year', within=none, statistic='median') -%}
    select
        {{ within ~ ', ' if within }}{{ year }},
        last_value(if(2 * economies >= most_economies, years_value, null) ignore nulls)
            over ({{ 'partition by ' ~ within if within }} order by {{ year }}) as world_{{ statistic }}
    from (
        select
            {{ within ~ ', ' if within }}{{ year }},
            {{ statistic }}({{ value }}) as years_value,
            count({{ value }}) as economies,
            max(economies) over ({{ 'partition by ' ~ within if within }} order by {{ year }}) as most_economies
        from {{ relation }}
        group by {{ within ~ ', ' if within }}{{ year }}
    )
{%- endmacro %}

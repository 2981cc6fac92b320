{#
    One row per year, with the median of `value` over economies as `world_median`. A year that under
    half of them have reached, as with own figures, keeps the median of the last year that most did.
#}
{% macro world_median(relation, value, year='year', within=none) -%}
    select
        {{ within ~ ', ' if within }}{{ year }},
        last_value(if(2 * economies >= most_economies, median_value, null) ignore nulls)
            over ({{ 'partition by ' ~ within if within }} order by {{ year }}) as world_median
    from (
        select
            {{ within ~ ', ' if within }}{{ year }},
            median({{ value }}) as median_value,
            count({{ value }}) as economies,
            max(economies) over ({{ 'partition by ' ~ within if within }} order by {{ year }}) as most_economies
        from {{ relation }}
        group by {{ within ~ ', ' if within }}{{ year }}
    )
{%- endmacro %}

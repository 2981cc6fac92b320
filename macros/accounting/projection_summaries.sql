{#
    Simple and GDP-weighted means of `columns` by `keys`, group and year. Economies' projections start
    in different years, so a year that lacks more than a tenth of the group is left out.
#}
{% macro projection_group_means(relation, keys, columns) -%}
    {%- set path = (keys + ['country_group', 'weighting']) | join(', ') -%}
    select
        {{ path }},
        year,
        count(*)::integer as economies
        {%- for column in columns %},
        weighted_avg({{ column }}, if(weighting = 'gdp', last_year_gdp_musd, 1)) as {{ column }}
        {%- endfor %}
    from {{ relation }}
    inner join {{ ref('int_country_groups') }} using (country_code)
    cross join (values ('simple'), ('gdp')) as weightings (weighting)
    group by {{ path }}, year
    qualify economies >= 0.9 * max(economies) over (partition by {{ path }})
{%- endmacro %}


{% macro average_growth_scores() -%}
    count(*)::integer as cases,
    avg(average_error_pp) as bias_pp,
    avg(abs(average_error_pp)) as mae_pp,
    sqrt(avg(average_error_pp * average_error_pp)) as rmse_pp
{%- endmacro %}


{# Aggregates `paths` joined to `targets`. The margin is the solver's, so a solved target is on time. #}
{% macro year_reached() -%}
    min(if(targets.log_gain_needed <= 0, targets.origin_year, paths.year))
    filter (targets.log_gain_needed <= greatest(paths.log_gdp_per_capita_gain + 1e-5, 0))
{%- endmacro %}

{#
    The forecasts of `relation` whose outcome is known, with that outcome and the error (forecast
    less outcome), for the target year alone and for the average since the origin.
#}
{% macro with_outcomes(relation, levels=none) -%}
    select
        forecasts.*,
        forecasts.target_year - forecasts.origin_year as horizon_years,
        100 * (at_target.level / before_target.level - 1) as outcome_pct,
        {{ compound_growth_pct('at_origin.level', 'at_target.level', 'at_target.year - at_origin.year') }}
            as average_outcome_pct,
        forecasts.growth_pct - outcome_pct as error_pp,
        forecasts.average_growth_pct - average_outcome_pct as average_error_pp
    from {{ relation }} as forecasts
    {%- for alias, year in {
        'at_origin': 'forecasts.origin_year',
        'before_target': 'forecasts.target_year - 1',
        'at_target': 'forecasts.target_year'
    }.items() %}
    inner join {{ levels or ref('int_levels') }} as {{ alias }}
        on
            forecasts.measure = {{ alias }}.measure
            and forecasts.country_code = {{ alias }}.country_code
            and {{ year }} = {{ alias }}.year
    {%- endfor %}
    where at_target.is_outcome
{%- endmacro %}

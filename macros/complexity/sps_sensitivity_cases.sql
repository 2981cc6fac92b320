{# The forecasts in `moves`, kept only for the cases that have a forecast and an outcome at every radius and
   horizon. #}
{% macro sps_sensitivity_cases(protocol, moves) %}
    select
        '{{ protocol }}' as protocol,
        moves.measure,
        moves.radius,
        moves.horizon_years,
        moves.country_code,
        moves.origin_year,
        {{ yearly_growth_pct('moves.income_change', 'moves.horizon_years') }} as forecast_pct,
        outcomes.outcome_pct,
        outcomes.source_note
    from {{ moves }} as moves
    inner join {{ ref('int_sps_outcomes') }} as outcomes
        using (measure, country_code, origin_year, horizon_years)
    qualify
        count(*) over (partition by moves.measure, moves.country_code, moves.origin_year)
        = (select count(distinct trials.radius) * count(distinct trials.horizon_years) from {{ moves }} as trials)
{% endmacro %}

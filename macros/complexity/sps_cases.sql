{# One row per method, measure, economy and origin: the five-year forecasts from 2005-10, which the World Bank paper
   scores, with their outcomes. The forecasts are those in `moves`, those of last_growth, and the IMF's. The IMF's
   come from the spring edition `edition_lag` years after the origin. `protocol` labels the rows. #}
{% macro sps_cases(protocol, moves, edition_lag) %}
    with weo as (
        select * from {{ ref('fct_weo_vintages') }}
        where indicator = 'PPPPC' and season = 'spring' and value > 0
    ),

    forecasts as (
        select
            method,
            measure,
            country_code,
            origin_year,
            {{ yearly_growth_pct('income_change', 5) }} as forecast_pct
        from {{ moves }}
        -- One explosive fit would be the whole score, so a forecast of doubling every year is dropped.
        where horizon_years = 5 and income_change < 5 * ln(2)
        union all
        select
            method,
            measure,
            country_code,
            origin_year,
            average_growth_pct as forecast_pct
        from {{ ref('int_last_growth_forecasts') }}
        where target_year = origin_year + 5
        union all
        select
            'imf_weo' as method,
            'current_ppp_gdp_per_capita' as measure,
            at_origin.country_code,
            at_origin.year as origin_year,
            {{ yearly_growth_pct('ln(at_target.value / at_origin.value)', 5) }} as forecast_pct
        from weo as at_origin
        inner join weo as at_target using (edition, country_code)
        where at_origin.edition_year = at_origin.year + {{ edition_lag }} and at_target.year = at_origin.year + 5
    )

    select
        '{{ protocol }}' as protocol,
        forecasts.* replace (round(forecasts.forecast_pct, 9) as forecast_pct),
        round(max(forecasts.forecast_pct) filter (where forecasts.method = 'imf_weo') over (
            partition by forecasts.measure, forecasts.country_code, forecasts.origin_year
        ), 9) as imf_forecast_pct,
        outcomes.outcome_pct,
        outcomes.regime,
        outcomes.source_note
    from forecasts
    inner join {{ ref('int_sps_outcomes') }} as outcomes using (measure, country_code, origin_year)
    where outcomes.horizon_years = 5 and forecasts.origin_year between 2005 and 2010
{% endmacro %}

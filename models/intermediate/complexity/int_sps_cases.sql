-- One row per protocol, method, measure, economy and origin: the five-year forecasts from
-- 2005-10 that the World Bank paper scores, with their outcomes.
with weo as (
    select * from {{ ref('fct_weo_vintages') }}
    where indicator = 'PPPPC' and season = 'spring' and value > 0
),

protocols as (
    select
        unnest(['standard', 'paper']) as protocol,
        -- The paper takes the edition of the origin year; we take the first to follow that year.
        unnest([1, 0]) as edition_lag
),

forecasts as (
    select
        protocol,
        method,
        measure,
        country_code,
        origin_year,
        {{ yearly_growth_pct('income_change', 5) }} as forecast_pct
    from {{ ref('int_sps_all_moves') }}
    -- One explosive fit would be the whole score, so a forecast of doubling every year is dropped.
    where horizon_years = 5 and income_change < 5 * ln(2)
    union all
    select
        protocols.protocol,
        last_growth.method,
        last_growth.measure,
        last_growth.country_code,
        last_growth.origin_year,
        last_growth.average_growth_pct as forecast_pct
    from {{ ref('int_last_growth_forecasts') }} as last_growth
    cross join protocols
    where
        last_growth.target_year = last_growth.origin_year + 5
        and (protocols.protocol = 'standard' or last_growth.measure = 'current_ppp_gdp_per_capita')
    union all
    select
        protocols.protocol,
        'imf_weo' as method,
        'current_ppp_gdp_per_capita' as measure,
        at_origin.country_code,
        at_origin.year as origin_year,
        {{ yearly_growth_pct('ln(at_target.value / at_origin.value)', 5) }} as forecast_pct
    from weo as at_origin
    inner join weo as at_target using (edition, country_code)
    inner join protocols on at_origin.edition_year = at_origin.year + protocols.edition_lag
    where at_target.year = at_origin.year + 5
)

select
    forecasts.* replace (round(forecasts.forecast_pct, 9) as forecast_pct),
    round(max(forecasts.forecast_pct) filter (where forecasts.method = 'imf_weo') over (
        partition by forecasts.protocol, forecasts.measure, forecasts.country_code, forecasts.origin_year
    ), 9) as imf_forecast_pct,
    outcomes.outcome_pct,
    outcomes.regime,
    outcomes.source_note
from forecasts
inner join {{ ref('int_sps_outcomes') }} as outcomes using (measure, country_code, origin_year)
where outcomes.horizon_years = 5 and forecasts.origin_year between 2005 and 2010

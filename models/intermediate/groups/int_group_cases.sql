-- One row per economy, origin and horizon of the groups' backtest, on the standard test's origins. An economy counts
-- if, for all five years, it has our forecast with its bands, the IMF's forecast and the outcome.
select
    country_code,
    origin_year,
    horizon_years,
    countries.region,
    panel.real_gdp_musd,
    cases.growth_pct,
    cases.average_growth_pct,
    cases.average_outcome_pct + cases.imf_error_pp as imf_average_growth_pct,
    cases.average_outcome_pct,
    widths.half_width_50_pp,
    widths.half_width_80_pp,
    widths.average_half_width_80_pp
from {{ ref('fct_forecast_errors') }} as cases
inner join {{ ref('int_interval_widths') }} as widths using (method, country_code, origin_year, horizon_years)
inner join {{ ref('int_countries') }} as countries using (country_code)
inner join {{ ref('int_country_years') }} as panel using (country_code)
where
    method = 'combined' and cases.measure = 'real_gdp' and origin_year >= 1999 and horizon_years <= 5
    and panel.year = origin_year
qualify count(average_outcome_pct + imf_average_growth_pct) over (partition by country_code, origin_year) = 5

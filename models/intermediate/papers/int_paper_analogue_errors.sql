-- One row per reading and forecast in the IMF paper's backtest: its 26 economies, scored on PWT 10.01.
with forecasts as (
    select
        unnest(['median', 'mean', 'weighted_mean']) as forecaster,
        dropped_series,
        country_code,
        origin_year,
        target_year,
        unnest([median_pct, mean_pct, weighted_mean_pct]) as growth_pct
    from {{ ref('int_paper_analogue_paths') }}
    union all
    select
        'weo' as forecaster,
        'none' as dropped_series,
        country_code,
        edition_year - 1 as origin_year,
        year as target_year,
        value as growth_pct
    from {{ ref('fct_weo_vintages') }}
    inner join {{ ref('paper_samples') }} using (country_code)
    where sample = 'backtest' and season = 'spring' and indicator = 'NGDP_RPCH' and year >= edition_year
)

select
    outcomes.reading,
    forecasts.*,
    forecasts.target_year - forecasts.origin_year as horizon_years,
    outcomes.growth_pct as outcome_pct,
    forecasts.growth_pct - outcomes.growth_pct as error_pp
from forecasts
inner join {{ ref('int_paper_growth') }} as outcomes
    on forecasts.country_code = outcomes.country_code and forecasts.target_year = outcomes.year
where error_pp is not null

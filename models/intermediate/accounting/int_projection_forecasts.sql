-- One row per economy, origin and target year.
select
    'production_function' as method,
    'real_gdp' as measure,
    country_code,
    origin_year,
    year as target_year,
    -- Rounded, so that the order in which threads add leaves no trace.
    round(growth_pct, 9) as growth_pct,
    round(average_growth_pct, 9) as average_growth_pct
from {{ ref('int_projection_paths') }}
where
    scenario = 'baseline'
    and year <= last_target_year
    -- With last_data_year set, the backtest covers the live origin too.
    and run in ('backtest' {% if var('last_data_year') is none %}, 'live'{% endif %})

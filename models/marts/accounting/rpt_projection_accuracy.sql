-- One row per built-in scenario, span of origins and horizon. Both are scored on the same cases.
with forecasts as (
    select
        scenario,
        'real_gdp' as measure,
        country_code,
        origin_year,
        year as target_year,
        growth_pct,
        average_growth_pct
    from {{ ref('int_projection_paths') }}
    where run = 'backtest'
),

scored as (
    select
        *,
        unnest(['all', if(origin_year <= 2008, 'to 2008', 'from 2009')]) as origins
    from ({{ with_outcomes('forecasts') }})
)

select
    scenario,
    origins,
    horizon_years,
    {{ average_growth_scores() }}
from scored
group by all

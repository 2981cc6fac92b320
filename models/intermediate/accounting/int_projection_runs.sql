-- One row per run, economy and origin. 'live' and 'paper' follow the UN's population path;
-- 'backtest' knows nothing after its origin.
with trends as (
    select * from {{ ref('int_projection_trends') }}
),

current_origins as (
    select
        trends.*,
        origins.is_live,
        origins.last_target_year
    from trends
    inner join {{ ref('int_origins') }} as origins using (country_code, origin_year)
    where trends.basis = 'current'
)

select
    'live' as run,
    * exclude (is_live),
    greatest(last_target_year, {{ last_target_search_year() }}) as last_path_year
from current_origins
where is_live

union all by name

select
    'backtest' as run,
    * exclude (is_live),
    last_target_year as last_path_year
from current_origins
where
    (origin_year >= 1990 or is_live)
    -- A build as of an earlier year must not forecast with today's UN figures.
    and (not is_live or {{ var('last_data_year') is not none }})

union all by name

select
    'paper' as run,
    *,
    2040 as last_target_year,
    2040 as last_path_year
from trends
where basis = 'paper' and origin_year = 2019

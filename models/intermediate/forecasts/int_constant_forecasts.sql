-- A yardstick: every economy will grow as the median one did over the twenty years up to the origin.
{{ config(materialized='view') }}

select
    'constant' as method,
    'real_gdp' as measure,
    country_code,
    origin_year,
    unnest(generate_series(
        origin_year + 1, if(origins.is_live, origins.last_target_year, origin_year + {{ last_tested_horizon() }})
    )) as target_year,
    {{ as_growth_pct('standings.typical_growth') }} as growth_pct,
    growth_pct as average_growth_pct
from {{ ref('int_long_run_standings') }} as standings
inner join {{ ref('int_origins') }} as origins using (country_code, origin_year)

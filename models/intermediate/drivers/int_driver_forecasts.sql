-- One row per economy and origin from 1990: the trees' compound growth over the next five years.
select
    'trees' as method,
    'real_gdp' as measure,
    country_code::varchar as country_code,
    origin_year,
    origin_year + 5 as target_year,
    null::double as growth_pct,
    forecasts.average_growth_pct
from {{ ref('int_driver_tree_forecasts') }} as forecasts
inner join {{ ref('int_origins') }} using (country_code, origin_year)

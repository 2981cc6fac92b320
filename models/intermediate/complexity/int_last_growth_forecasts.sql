-- The yardstick: the next D years will be like the last D.
{{ config(materialized='view') }}

with levels as (
    select * from {{ ref('int_levels') }}
)

select
    'last_growth' as method,
    now.measure,
    now.country_code,
    origins.origin_year,
    2 * origins.origin_year - past.year as target_year,
    cast(null as double) as growth_pct,
    {{ compound_growth_pct('past.level', 'now.level', 'now.year - past.year') }} as average_growth_pct
from {{ ref('int_origins') }} as origins
inner join levels as now
    on origins.country_code = now.country_code and origins.origin_year = now.year
inner join levels as past
    on now.measure = past.measure and now.country_code = past.country_code and now.year > past.year
where target_year <= origins.last_target_year

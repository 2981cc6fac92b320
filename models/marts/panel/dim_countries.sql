-- One row per economy.
select
    *,
    live_origin_year as published_origin_year
from {{ ref('int_countries') }}
order by country_code

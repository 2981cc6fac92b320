-- One row per economy.
with newer as (
    select
        country_code,
        max(year) as year
    from {{ ref('int_newer_years') }}
    group by country_code
)

select
    countries.* replace (coalesce(newer.year, countries.live_origin_year) as live_origin_year),
    countries.live_origin_year as published_origin_year
from {{ ref('int_countries') }} as countries
left join newer using (country_code)
order by country_code

-- One row per economy.
with spans as (
    select
        country_code,
        min(year) as first_year,
        max(year) as live_origin_year
    from {{ ref('int_panel_years') }}
    group by country_code
)

select
    country_code,
    coalesce(economies.country_name, country_code) as country_name,
    coalesce(economies.imf_group, 'unclassified') as imf_group,
    coalesce(economies.region, 'Other') as region,
    coalesce(economies.region = 'Asia and Pacific', false) as is_asia_pacific,
    spans.first_year is not null as has_pwt_data,
    spans.first_year,
    spans.live_origin_year
from {{ ref('economies') }} as economies
full join spans using (country_code)
order by country_code

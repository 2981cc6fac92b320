-- One row per economy. Here live_origin_year ignores newer figures, as the methods do.
with spans as (
    select
        country_code,
        min(year) as first_year,
        max(year) as live_origin_year,
        bool_or(not is_extended) as has_pwt_data
    from {{ ref('int_panel_years') }}
    group by country_code
),

own_names as (
    select distinct
        country_code,
        own_name
    from {{ ref('int_pwt') }}
)

select
    country_code,
    coalesce(economies.country_name, own_names.own_name, country_code) as country_name,
    coalesce(economies.imf_group, 'unclassified') as imf_group,
    coalesce(economies.region, 'Other') as region,
    coalesce(economies.region = 'Asia and Pacific', false) as is_asia_pacific,
    coalesce(spans.has_pwt_data, false) as has_pwt_data,
    spans.first_year,
    spans.live_origin_year
from {{ ref('economies') }} as economies
full join spans using (country_code)
left join own_names using (country_code)
order by country_code

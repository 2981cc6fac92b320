-- One row per economy and name or code that it goes by.
{{ config(schema='details', post_hook='{{ create_if() }}') }}

with names as (
    select
        country_code,
        name,
        source = 'code' as is_code
    from {{ ref('raw_economy_names') }}
    union all
    select
        country_code,
        code as name,
        true as is_code
    from {{ ref('country_code_exceptions') }}
    union all
    -- These add the user's own economies, such as provinces.
    select
        country_code,
        unnest([country_name, country_code, replace(country_code, '-OWN', '')]) as name,
        unnest([false, true, true]) as is_code
    from {{ ref('int_countries') }}
)

select
    country_code,
    names.name,
    {{ name_key('names.name') }} as name_key,
    bool_or(names.is_code) as is_code,
    countries.live_origin_year is not null as has_figures
from names
inner join {{ ref('int_countries') }} as countries using (country_code)
group by all
order by all

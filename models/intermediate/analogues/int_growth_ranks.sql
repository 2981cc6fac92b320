-- One row per economy and decade, up to the last year that PWT publishes.
with published as (
    select * from {{ ref('int_country_years') }}
    where not is_extended
)

select * from ({{ growth_ranks('published') }})

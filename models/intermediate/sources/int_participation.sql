-- One row per economy, year, sex and age group.
with newest as ({{ from_newest_files(ref('stg_ilo'), 'indicator') }})

select
    country_code,
    year,
    sex,
    age_group,
    rate_pct as participation_pct,
    is_projection
from newest
where indicator = 'participation'

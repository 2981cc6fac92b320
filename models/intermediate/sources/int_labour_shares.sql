-- One row per economy and year.
with newest as ({{ from_newest_files(ref('stg_ilo'), 'indicator') }})

select
    country_code,
    year,
    rate_pct as labour_share_pct
from newest
where indicator = 'labour_share'

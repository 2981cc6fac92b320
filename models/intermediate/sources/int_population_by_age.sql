-- One row per economy, year, sex and age group. Not cut: projections use the UN's path.
with newest as ({{ from_newest_files(ref('stg_wpp')) }})

select
    country_code,
    year,
    sex,
    age_from,
    population_thousands
from newest

-- One row per economy, indicator and year. Two files may repeat a figure, but not contradict it.
select distinct
    country_code,
    indicator,
    year,
    value
from {{ ref('stg_own_figures') }}

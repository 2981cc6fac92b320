-- One row per economy: its base-period growth, and the five-point band in which that puts it.
select distinct
    country_code,
    base_growth_pct,
    own_percentile,
    least(5 * floor(own_percentile / 5), 95) as band_percentile
from {{ ref('fct_analogue_paths') }}

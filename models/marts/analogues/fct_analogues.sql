-- One row per economy and analogue, at the live origin.
with outcomes as (
    {{ analogue_outcomes(ref('int_analogue_matches'), ref('int_country_years')) }}
)

select
    country_code,
    analogue_rank,
    origin_year,
    analogue_country_code,
    analogue_end_year - {{ var('analogue_window_years') }} + 1 as analogue_start_year,
    analogue_end_year,
    dtw_distance,
    candidate_count,
    base_growth_pct,
    base_percentile,
    growth_10_years_on_pct,
    percentile_10_years_on,
    next_decade_growth_pct
from outcomes
order by country_code, analogue_rank

-- One row per economy and peer: the ten closest other economies, each at its closest window.
with analogues as (
    select * from {{ ref('fct_analogues') }}
    where analogue_country_code != country_code
),

closest_windows as (
    select
        *,
        count(*) over (partition by country_code, analogue_country_code)::integer as window_count
    from analogues
    qualify analogue_rank = min(analogue_rank) over (partition by country_code, analogue_country_code)
)

select
    country_code,
    row_number() over (partition by country_code order by analogue_rank)::integer as peer_rank,
    origin_year,
    analogue_country_code,
    analogue_start_year,
    analogue_end_year,
    analogue_rank,
    dtw_distance,
    window_count,
    base_growth_pct,
    next_decade_growth_pct
from closest_windows
qualify peer_rank <= 10
order by country_code, peer_rank

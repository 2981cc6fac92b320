-- One row per combination and period. It takes twenty builds, so it is recorded and not recomputed.
select * from {{ ref('real_time_scores') }}
order by all

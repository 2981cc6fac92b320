-- One row per sample, learner and round of the search; the recorded rounds where none was run.
with searched as (
    select * from {{ ref('int_driver_search') }}
),

trials as (
    select
        *,
        false as is_recorded
    from searched
    union all by name
    select
        recorded.*,
        true as is_recorded
    from {{ ref('recorded_driver_trials') }} as recorded
    anti join searched using (sample)
)

select
    sample,
    learner,
    trial,
    is_recorded,
    is_pruned,
    max_depth::integer as max_depth,
    column_share,
    l2,
    learning_rate,
    last_validation_year,
    [rmse_1_pp, rmse_2_pp, rmse_3_pp, rmse_4_pp, rmse_5_pp] as block_rmses_pp,
    list_avg(block_rmses_pp) as rmse_pp
from trials

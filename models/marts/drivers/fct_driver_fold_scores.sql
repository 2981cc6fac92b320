-- One row per sample, learner, round of the search and validation block.
select
    trials.sample,
    trials.learner,
    trials.trial,
    blocks.block::integer as block,
    (trials.last_validation_year - 2 * (6 - blocks.block))::integer as last_training_year,
    trials.is_pruned,
    trials.block_rmses_pp[blocks.block] as rmse_pp
from {{ ref('int_driver_trials') }} as trials
cross join range(1, 6) as blocks (block)
where trials.block_rmses_pp[blocks.block] is not null
order by all

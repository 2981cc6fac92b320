-- One row per sample, learner and round of the search.
select * exclude (last_validation_year, block_rmses_pp)
from {{ ref('int_driver_trials') }}
order by sample, learner, trial

-- One row per sample and learner: its best settings, and whether it is the one that is explained.
with trials as (
    select * from {{ ref('fct_driver_trials') }}
    where not is_pruned
),

best as (
    select
        samples.sample,
        trials.sample as tuned_on_sample,
        trials.* exclude (sample, is_pruned)
    from (values ('world'), ('paper')) as samples (sample)
    cross join trials
    -- A sample with no search of its own borrows the other's settings.
    qualify row_number() over (
        partition by samples.sample, trials.learner
        order by trials.sample != samples.sample, trials.rmse_pp, trials.trial
    ) = 1
)

select
    *,
    row_number() over (partition by sample order by rmse_pp, learner) = 1 as is_chosen
from best
order by sample, learner

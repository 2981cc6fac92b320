-- One row per sample, predictor and twentieth of its values. Equal values share a bin.
with binned as (
    select
        *,
        ceil(20 * cume_dist() over (partition by sample, predictor order by predictor_value))::integer
            as bin
    from {{ ref('int_driver_contributions') }}
    where predictor_value is not null
)

select
    sample,
    predictor,
    binned.bin,
    binned.label,
    count(*) as cases,
    min(binned.predictor_value) as lowest_value,
    median(binned.predictor_value) as median_value,
    max(binned.predictor_value) as highest_value,
    round(avg(binned.contribution_pp), 9) as contribution_pp,
    quantile_cont(binned.contribution_pp, 0.1) as p10_pp,
    quantile_cont(binned.contribution_pp, 0.9) as p90_pp,
    findings.threshold as paper_threshold
from binned
left join {{ ref('paper_driver_findings') }} as findings using (predictor)
group by all
order by sample, predictor, binned.bin

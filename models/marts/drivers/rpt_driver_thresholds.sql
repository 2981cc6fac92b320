-- One row per sample and predictor for which the paper names a threshold.
with cases as (
    select
        contributions.*,
        findings.threshold,
        contributions.predictor_value < findings.threshold as is_below
    from {{ ref('int_driver_contributions') }} as contributions
    inner join {{ ref('paper_driver_findings') }} as findings using (predictor)
    where findings.threshold is not null and contributions.predictor_value is not null
)

select
    sample,
    predictor,
    label,
    threshold,
    {%- for side, condition in {'below': 'is_below', 'above': 'not is_below'}.items() %}
    count(*) filter ({{ condition }}) as cases_{{ side }},
    round(avg(contribution_pp) filter ({{ condition }}), 9) as mean_{{ side }}_pp,
    nullif(
        round(regr_slope(contribution_pp, predictor_value) filter ({{ condition }}), 9), 'nan'::double
    ) as slope_{{ side }}{{ ',' if not loop.last }}
    {%- endfor %}
from cases
group by all
order by sample, predictor

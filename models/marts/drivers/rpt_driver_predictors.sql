-- One row per predictor in the seed: whether the world model has it, and what to fetch if not.
with coverage as (
    select
        predictor,
        count(distinct country_code) filter (years_with_value > 0) as economies,
        100 * sum(years_with_value) / sum(years) as coverage_pct
    from {{ ref('rpt_driver_coverage') }}
    group by predictor
)

select
    predictors.*,
    coalesce(coverage.economies, 0) as economies,
    coalesce(coverage.coverage_pct, 0) as coverage_pct,
    coalesce(coverage.economies > 0, false) as is_used,
    case
        when not is_used
            then
                'Left out: the data folder has too little or nothing of '
                || replace(predictors.sources, ' ', ' or ')
                || '.'
    end as reason
from {{ ref('driver_predictors') }} as predictors
left join coverage using (predictor)
order by predictors.category, predictor

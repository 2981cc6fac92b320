-- One row per finding of the IMF paper's tree-based approach.
with findings as (
    select * from {{ ref('driver_findings') }}
),

importance as (
    select * from {{ ref('rpt_driver_paper_importance') }}
),

thresholds as (
    select * from {{ ref('rpt_driver_paper_thresholds') }}
),

windows as (
    select * from {{ ref('rpt_driver_paper_windows') }}
    where first_year >= 1990
),

leading_predictors as (
    select
        importance.is_in_top_70_pct,
        sign(importance.rank_correlation) = findings.direction as points_the_same_way
    from importance
    inner join findings using (predictor)
    where findings.direction is not null
),

ours (item, reproduced) as (
    select
        'predictors with data',
        count(*)::double
    from importance
    union all
    select
        'importance rank of GDP per head',
        importance_rank
    from importance
    where predictor = 'gdp_per_head'
    union all
    select
        'of the eight leading predictors how many are in the 70% set',
        count_if(is_in_top_70_pct)
    from leading_predictors
    union all
    select
        'of the eight leading predictors how many point the same way',
        count_if(points_the_same_way)
    from leading_predictors
    union all
    select
        'public debt weighs on growth, less steeply above 60% of GDP (1 if so)',
        (slope_below < 0 and abs(slope_above) < abs(slope_below) and mean_above_pp < mean_below_pp)::integer
    from thresholds
    where predictor = 'public_debt_5avg'
    union all
    select
        'deficits over 5% of GDP go with lower growth (1 if so)',
        (mean_below_pp < mean_above_pp)::integer
    from thresholds
    where predictor = 'fiscal_balance_5avg'
    union all
    select
        'external debt over 50% goes with higher growth (1 if so)',
        (mean_above_pp > mean_below_pp)::integer
    from thresholds
    where predictor = 'external_debt_5avg'
    union all
    select
        'expected growth 1990-2019, ' || replace(country_group, 'asia_pacific_', ''),
        avg(prediction_pct)
    from windows
    group by country_group
    union all
    select
        'development and demographics in AE, lowest window of the 2010s',
        min(contribution_pp)
    from windows
    where
        country_group = 'asia_pacific_AE'
        and category = 'development and demographics'
        and first_year >= 2010
),

-- A model without the predictors that the paper singles out is no test of the paper.
readiness as (
    select count(importance.predictor) = count(findings.predictor) as has_data
    from findings
    left join importance using (predictor)
)

select
    published.*,
    if(readiness.has_data, ours.reproduced, null) as reproduced,
    'Needs PWT 10.01, the WDI, the WEO, the WGI and bilateral trade, to 2019.' as data_needed,
    'As in the paper, the model is fitted on all years and tuned on overlapping ones.' as caveat
from {{ ref('published_driver_figures') }} as published
cross join readiness
left join ours on published.item = 'Drivers: ' || ours.item

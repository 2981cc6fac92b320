-- One row per finding of the IMF paper's tree-based approach.
with findings as (
    select * from {{ ref('driver_findings') }}
),

importance as (
    select * from {{ ref('rpt_driver_paper_importance') }}
),

windows as (
    select * from {{ ref('rpt_driver_paper_windows') }}
    where first_year >= 1990
),

ours (item, reproduced) as (
    select
        unnest([
            'predictors with data',
            'importance rank of GDP per head',
            'of the eight leading predictors how many are in the 70% set',
            'of the eight leading predictors how many point the same way'
        ]),
        unnest([
            count(*),
            max(importance_rank) filter (where predictor = 'gdp_per_head'),
            count_if(is_in_top_70_pct and direction is not null),
            count_if(sign(rank_correlation) = direction)
        ]::double[])
    from importance
    left join findings using (predictor)
    union all
    select
        case predictor
            when 'public_debt_5avg' then 'public debt weighs on growth, less steeply above 60% of GDP'
            when 'fiscal_balance_5avg' then 'deficits over 5% of GDP go with lower growth'
            when 'external_debt_5avg' then 'external debt over 50% goes with higher growth'
        end || ' (1 if so)',
        if(
            predictor = 'public_debt_5avg',
            slope_below < 0 and abs(slope_above) < abs(slope_below) and mean_above_pp < mean_below_pp,
            mean_above_pp > mean_below_pp
        )::integer
    from {{ ref('rpt_driver_paper_thresholds') }}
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

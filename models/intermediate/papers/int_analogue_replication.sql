-- One row per PatternSync figure that the IMF paper publishes, and again on trend growth where that may be meant.
with errors as (
    select * from {{ ref('int_paper_analogue_errors') }}
    where dropped_series = 'none' and forecaster in ('median', 'weo')
),

-- Forecasts made from 2011 on, for years up to 2019.
table_1 as (
    select
        reading,
        'Table 1: ' || if(forecaster = 'weo', 'WEO ', 'PatternSync ') as heading,
        horizon_years,
        {{ paper_error_metrics() }}
    from errors
    where origin_year >= 2010
    group by all
),

last_backtest as (
    select
        reading,
        {{ paper_error_metrics() }}
    from errors
    where forecaster = 'median' and origin_year = 2014 and horizon_years = 5
    group by reading
),

long_run as (
    select * from {{ ref('int_paper_analogue_long_run') }}
),

group_years as (
    select
        reading,
        paper_group,
        target_year,
        avg(median_pct) as growth_pct
    from long_run
    inner join {{ ref('paper_groups') }} using (country_code)
    group by all
),

ours as (
    select
        reading,
        heading || unnest(['average error', 'median absolute error', 'RMSE', 'hit rate'])
        || ', year ' || horizon_years as item,
        unnest([bias_pp, median_ae_pp, rmse_pp, hit_rate_pct]) as reproduced
    from table_1
    union all
    select
        reading,
        'Appendix C: Cambodia, ' || figure as item,
        reproduced
    from {{ ref('int_paper_analogue_case_study') }}
    union all
    select
        reading,
        'PatternSync 2030-40: ' || paper_group || unnest([', lowest', ', highest']) as item,
        unnest([min(growth_pct), max(growth_pct)]) as reproduced
    from group_years
    group by reading, paper_group
    union all
    select
        reading,
        'PatternSync ' || target_year || ': China, 75th percentile' as item,
        p75_pct as reproduced
    from long_run
    where country_code = 'CHN'
    union all
    select
        reading,
        'PatternSync 2030-40: India' as item,
        avg(median_pct) as reproduced
    from long_run
    where country_code = 'IND'
    group by reading
    union all
    select
        reading,
        'PatternSync backtest: last five-year ' || unnest(['median absolute error', 'hit rate']) as item,
        unnest([median_ae_pp, hit_rate_pct]) as reproduced
    from last_backtest
    union all
    select
        unnest(['yearly', 'trend']) as reading,
        'PatternSync backtest: series whose removal raises the RMSE' as item,
        unnest([count_if(rmse_change_pp > 0), count_if(trend_rmse_change_pp > 0)]) as reproduced
    from {{ ref('rpt_analogue_drop_one') }}
    having count(*) > 0
    union all
    select
        'yearly' as reading,
        'Rank regression: ' || unnest(['slope', 'constant']) as item,
        unnest([slope, constant]) as reproduced
    from {{ ref('rpt_paper_rank_regression') }}
    where not has_economy_effects
    union all
    select
        'yearly' as reading,
        'Rank regression: sign of a significant slope with economy effects' as item,
        if(slope_p_value < 0.05, sign(slope), 0) as reproduced
    from {{ ref('rpt_paper_rank_regression') }}
    where has_economy_effects
)

select
    published.*,
    ours.reproduced,
    case
        when published.item like 'Table 1: EIU%' then published.likely_cause
        when published.item like '%: WEO%' then 'Needs Penn World Table 10.01 and the spring WEO editions of 2011-2019.'
        else 'Needs Penn World Table 10.01, up to 2019.'
    end as data_needed
from ({{ in_each_reading(ref('published_analogue_figures')) }}) as published
-- A panel cut short by last_data_year is not the paper's.
left join ours on published.figure = ours.item and published.reading = ours.reading and {{ known_by_cutoff(2019) }}

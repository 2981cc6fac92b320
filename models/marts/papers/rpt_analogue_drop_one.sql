-- One row per series left out of the match, scored on the cases that every variant has.
with errors as (
    select * from {{ ref('int_paper_analogue_errors') }}
    where forecaster = 'median'
    qualify
        count(*) over (partition by reading, country_code, origin_year, target_year)
        = {{ analogue_series() | length + 1 }}
),

scores as (
    select
        reading,
        dropped_series,
        count(*)::integer as cases,
        {{ paper_error_metrics() }}
    from errors
    group by all
),

changes as (
    select
        *,
        rmse_pp - max(rmse_pp) filter (where dropped_series = 'none') over (partition by reading) as rmse_change_pp
    from scores
)

select
    yearly.* exclude (reading),
    trend.rmse_change_pp as trend_rmse_change_pp
from changes as yearly
inner join changes as trend using (dropped_series)
where yearly.reading = 'yearly' and trend.reading = 'trend'
order by yearly.rmse_change_pp

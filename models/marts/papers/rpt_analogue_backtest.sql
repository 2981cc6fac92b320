-- One row per way of summarising the analogues and horizon, in the IMF paper's backtest.
select
    forecaster as summary,
    horizon_years,
    count(*)::integer as cases,
    {{ paper_error_metrics() }}
from {{ ref('int_paper_analogue_errors') }}
where reading = 'yearly' and forecaster != 'weo' and dropped_series = 'none'
group by all
order by all

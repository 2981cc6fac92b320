-- One row per method, measure, origin and horizon, over all economies.
select
    method,
    measure,
    origin_year,
    horizon_years,
    {{ accuracy_metrics() }}
from {{ ref('fct_forecast_errors') }}
group by all
order by all

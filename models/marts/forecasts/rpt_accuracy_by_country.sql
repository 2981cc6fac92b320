-- One row per method, measure and economy: its five-year record, on origins from 1999.
select
    method,
    measure,
    country_code,
    {{ accuracy_metrics() }}
from {{ ref('fct_forecast_errors') }}
where horizon_years = 5 and origin_year >= 1999
group by all
order by all

select *
from {{ ref('fct_forecasts') }}
where not isfinite(growth_pct) or not isfinite(average_growth_pct) or target_year <= origin_year

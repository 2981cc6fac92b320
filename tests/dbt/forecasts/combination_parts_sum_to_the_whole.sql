-- Weights sum to one, and members' changes to the change in the forecast.
select
    method,
    country_code
from {{ ref('fct_member_weights') }}
group by method, country_code, origin_year, target_year
having abs(sum(weight) - 1) > 1e-9
union all
select
    method,
    country_code
from {{ ref('rpt_forecast_bridge') }}
group by method, country_code
having abs(sum(change_pp) - any_value(log_growth_pct - previous_log_growth_pct)) > 1e-9

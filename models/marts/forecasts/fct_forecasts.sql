-- One row per method, measure, economy, origin and target year.
select * from {{ ref('int_member_forecasts') }}
union all
select {{ forecast_columns() }} from {{ ref('int_combined_forecasts') }}
order by all

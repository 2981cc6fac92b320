-- One row per method, measure, economy, origin and target year. No adjustment is in it.
select * from {{ ref('int_forecasts') }}
union all
select {{ forecast_columns() }} from {{ ref('int_updated_forecasts') }}
where origin_year > published_origin_year
order by all

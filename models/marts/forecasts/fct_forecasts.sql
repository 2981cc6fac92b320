-- One row per method, measure, economy, origin and target year.
select * from {{ ref('int_forecasts') }}
order by all

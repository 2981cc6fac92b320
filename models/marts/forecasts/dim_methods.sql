-- One row per forecasting method.
select * from {{ ref('methods') }}
order by display_order

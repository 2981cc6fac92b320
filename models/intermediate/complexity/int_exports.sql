-- One row per exporter, product and year, in or out of the sample.
with exports as (
    {{ trade_in_use('exports', 'product_code') }}
)

select
    year,
    exporter,
    product_code,
    value_usd as export_usd
from exports

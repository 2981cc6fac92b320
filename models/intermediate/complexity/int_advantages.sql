-- The economies and products whose RCA is at least 1. The weighted mean of RCA is 1 for every economy and every
-- product, so each of those in the sample appears here.
select
    year,
    country_code,
    product_code
from {{ ref('fct_rca') }}
where has_advantage

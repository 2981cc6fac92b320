-- The ones of each year's matrix. RCA averages one along every row and column, so no economy or
-- product of the sample is missing here.
select
    year,
    country_code,
    product_code
from {{ ref('fct_rca') }}
where has_advantage

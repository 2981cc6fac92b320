-- One row per economy and year: real GDP growth in the newest WEO edition, spring or fall.
with growth as (
    select * from {{ ref('fct_weo_vintages') }}
    where indicator = 'NGDP_RPCH'
)

select
    country_code,
    year,
    edition,
    value as imf_growth_pct
from growth
qualify edition = max(edition) over ()

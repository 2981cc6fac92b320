-- One row per economy and year: an index of real GDP chained from WDI's growth, up to its first gap.
select
    'real_gdp' as measure,
    country_code,
    year,
    product(1 + value / 100) over so_far as level,
    true as is_outcome
from {{ ref('int_indicators') }}
where source = 'wdi' and indicator = 'NY.GDP.MKTP.KD.ZG' and value > -100 and year >= 1999
window so_far as (partition by country_code order by year)
qualify count(*) over so_far = year - min(year) over so_far + 1

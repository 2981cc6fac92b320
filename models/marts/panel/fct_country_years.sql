-- One row per economy and year.
select * exclude (basis)
from {{ ref('int_panels') }}
where basis = 'current'
order by country_code, year

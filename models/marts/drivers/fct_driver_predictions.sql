-- One row per economy and year: the model of the world sample.
select * exclude (sample)
from {{ ref('int_driver_predictions') }}
where sample = 'world'
order by country_code, year

-- One row per economy, year and predictor: the model of the world sample.
select * exclude (sample)
from {{ ref('int_driver_contributions') }}
where sample = 'world'
order by country_code, year, predictor

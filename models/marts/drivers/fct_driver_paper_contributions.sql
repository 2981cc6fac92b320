-- One row per economy, year and predictor: the model of the paper's 22 economies.
select * exclude (sample)
from {{ ref('int_driver_contributions') }}
where sample = 'paper'
order by country_code, year, predictor

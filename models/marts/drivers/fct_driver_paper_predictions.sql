-- One row per economy and year: the model of the paper's 22 economies.
select * exclude (sample)
from {{ ref('int_driver_predictions') }}
where sample = 'paper'
order by country_code, year

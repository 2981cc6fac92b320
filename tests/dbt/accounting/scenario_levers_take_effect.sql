{{ config(severity='warn') }}
-- A row of the user's whose years have passed, in a scenario whose other rows still apply.
select
    file,
    file_row,
    any_value(reason) as reason
from {{ ref('rpt_scenario_levers') }}
where file != 'worked_scenarios.csv'
group by all
having not bool_or(status = 'applied')

{{ config(severity='warn') }}
-- A row of the user's that changed nothing for any economy. rpt_scenario_levers gives the reason.
select
    file,
    file_row,
    any_value(reason) as reason
from {{ ref('rpt_scenario_levers') }}
where file != 'worked_scenarios.csv'
group by all
having not bool_or(status = 'applied')

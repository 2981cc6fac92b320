-- One row per scenario, economy and row of the scenario's file, and whether that row could be applied.
select * exclude (is_own) from {{ ref('int_scenario_levers') }}

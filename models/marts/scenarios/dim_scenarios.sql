-- One row per scenario in fct_projections.
with own as (
    select
        scenario,
        scenario as label,
        'Your scenario, from ' || min(file) || '.' as description,
        'own' as kind,
        -- The user's scenarios stand straight after the baseline, in the order of their files.
        1 as place,
        min((file, file_row)) as first_row
    from {{ ref('int_scenario_levers') }}
    where is_own
    group by scenario
),

described as (
    select * from own
    union all by name
    select
        *,
        2 * rowid as place
    from {{ ref('scenario_labels') }}
    where scenario not in (select own.scenario from own)
)

select
    scenario,
    label,
    description,
    kind,
    row_number() over (order by place, first_row)::integer as display_order
from described
semi join {{ ref('fct_projections') }} using (scenario)
order by display_order

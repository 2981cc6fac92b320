-- One row per remark on the user's scenarios and targets, in words for the build's summary.
with file_rows as (
    select
        file,
        file_row,
        scenario,
        lever,
        value,
        bool_or(status = 'applied') as is_applied,
        arg_min(reason, country_code) as reason
    from {{ ref('int_scenario_levers') }}
    where is_own
    group by all
),

scenarios as (
    select
        *,
        bool_or(is_applied) over (partition by scenario) as is_scenario_applied
    from file_rows
)

select
    file,
    min(file_row) as file_row,
    format('{}: the scenario "{}" is left out. {}', file, scenario, arg_min(reason, file_row)) as note
from scenarios
where not is_scenario_applied
group by file, scenario
union all
select
    file,
    file_row,
    format('{}, row {}: left out of the scenario "{}". {}', file, file_row, scenario, reason) as note
from scenarios
where is_scenario_applied and not is_applied
union all
-- A value this small is more often a fraction than a rate.
select
    file,
    min(file_row) as file_row,
    format(
        '{0}, row {1}: {2} was read as {3:g}%. For {4:g}%, write {4:g}.',
        file, min(file_row), lever, arg_min(value, file_row), 100 * arg_min(value, file_row)
    ) as note
from scenarios
where is_applied and value != 0 and abs(value) < 0.1
group by file, scenario, lever
union all
select
    targets.file,
    null as file_row,
    format(
        '{}: the target for {} by {} is left out, as that year has passed.',
        targets.file, targets.country_code, targets.by_year
    ) as note
from {{ ref('raw_targets') }} as targets
inner join {{ ref('dim_countries') }} as countries on targets.country_code in (countries.country_code, 'all')
where countries.live_origin_year is not null
group by targets.file, targets.country_code, targets.by_year
having targets.by_year <= min(countries.live_origin_year)

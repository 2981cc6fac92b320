-- One row per scenario, economy and row of the scenario's file, and whether that row could be applied.
with baseline as (
    select * from {{ ref('fct_baseline_paths') }}
),

history as (
    select * from {{ ref('int_official_growth') }}
    union all by name
    select
        country_code,
        year,
        real_gdp_growth_pct as growth_pct
    from {{ ref('int_newer_years') }}
),

last_decade as (
    select
        country_code,
        avg(growth_pct) as mean_pct,
        stddev(growth_pct) as deviation_pp
    from history
    inner join {{ ref('int_origin_levels') }} using (country_code)
    where year > origin_year - 10
    group by all
    having count(*) >= 5
),

-- Test B1 of the IMF and World Bank's debt sustainability framework for low-income countries (2018): in the
-- second and third years, growth is a standard deviation below the lower of the baseline and its ten-year mean.
stress_test as (
    select
        'growth_stress_test' as scenario,
        country_code,
        'growth_change_pp' as lever,
        year as from_year,
        year as to_year,
        least(mean_pct - growth_pct, 0) - deviation_pp as value,
        'built in' as file,
        year - origin_year as file_row
    from baseline
    inner join last_decade using (country_code)
    where year - origin_year in (2, 3)
),

worked as (
    select
        * rename (country as country_code),
        'worked_scenarios.csv' as file,
        rowid + 2 as file_row
    from {{ ref('worked_scenarios') }}
    union all by name
    select * from stress_test
),

written as (
    select
        * exclude (release),
        true as is_own
    from {{ ref('raw_scenarios') }}
    union all by name
    select
        *,
        false as is_own
    from worked
    anti join {{ ref('raw_scenarios') }} using (scenario)
),

economies as (
    select
        country_code,
        min(year) as first_year,
        max(year) as last_year,
        max(last_target_year) as end_year,
        count(capital_share) > 0 as has_capital,
        count(investment_rate_pct) > 0 as has_official_investment,
        count(female_participation_pct) = count(*) as has_participation
    from baseline
    group by all
),

levers as (
    select * from written
    where country_code != 'all'
    union all by name
    select written.* replace (economies.country_code as country_code)
    from written
    cross join economies
    where written.country_code = 'all'
),

checked as (
    select
        *,
        greatest(from_year, first_year) as first_set_year,
        least(to_year, last_year) as last_set_year,
        case
            when first_year is null then 'The economy has no outlook.'
            when lever = 'investment_rate_pct' and has_capital and not has_official_investment
                then 'It has no official investment rate. Give one in your own figures, or use `investment_change_pp`.'
            when file = 'built in' and value < -15
                then 'Its growth swings so much that the shock would be over 15 points a year. Use `growth_change_pp`.'
            else {{ lever_lacks('lever') }}
        end as lack
    from levers
    left join economies using (country_code)
),

-- A scenario that is only partly applied would mislead, and so would one that only repeats the baseline.
judged as (
    select
        *,
        coalesce(
            lack,
            min(lack) over economy_levers,
            case
                when not bool_or(first_set_year <= least(last_set_year, end_year)) over economy_levers
                    then format(
                        'It sets no year from {} to {}. Change its years{}.',
                        first_year, end_year, if(first_set_year > end_year, ', or raise end_year', '')
                    )
            end
        ) as why_left_out
    from checked
    window economy_levers as (partition by scenario, country_code)
)

select
    scenario,
    country_code,
    file,
    file_row::integer as file_row,
    lever,
    first_set_year::integer as from_year,
    last_set_year::integer as to_year,
    value,
    is_own,
    case
        when why_left_out is not null then 'left out'
        when first_set_year > last_set_year then 'no effect'
        else 'applied'
    end as status,
    coalesce(
        why_left_out, if(first_set_year > last_set_year, 'The projection starts in ' || first_year || '.', null)
    ) as reason
from judged

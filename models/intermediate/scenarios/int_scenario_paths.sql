-- One row per scenario with levers, economy and year to 2075: its inputs and its growth.
with baseline as (
    select * from {{ ref('fct_baseline_paths') }}
),

levers as (
    select * from {{ ref('int_scenario_levers') }}
    where status = 'applied'
),

-- A participation lever sets the gap to the baseline in its last year. It starts from the gap that any earlier lever
-- left.
moves as (
    select
        levers.*,
        value - if(lever = 'female_participation_pct', baseline.female_participation_pct, 0) as gap_pp,
        gap_pp - lag(gap_pp, 1, 0) over (partition by scenario, country_code order by to_year) as move_pp
    from levers
    inner join baseline using (country_code)
    where lever like 'female_participation%' and to_year = baseline.year
    union all by name
    select * from levers
    where lever not like 'female_participation%'
),

departures as (
    select
        scenario,
        country_code,
        year,
        {%- set levels = {
            'investment_change_pp': 'investment_rate_pct',
            'tfp_growth_change_pp': 'tfp_growth_pct',
            'human_capital_growth_change_pp': 'human_capital_growth_pct'
        } %}
        {%- for lever, column in change_levers().items() if lever != 'female_participation_change_pp' %}
        sum(case
            when year not between from_year and to_year then 0
            when lever = '{{ lever }}' then value
            {%- if lever in levels %}
            when lever = '{{ levels[lever] }}' then value - baseline.{{ levels[lever] }}
            {%- endif %}
            else 0
        end) as {{ column }},
        {%- endfor %}
        coalesce(sum(move_pp * {{ share_phased_in('year', 'from_year', 'to_year') }}), 0) as added_participation_pp
    from moves
    inner join baseline using (country_code)
    group by all
),

changes as (
    select * from departures
    inner join baseline using (country_code, year)
)

select
    scenario,
    country_code,
    year,
    log_growth_pct,
    population_log_growth_pct,
    implied_investment_pct,
    human_capital_growth_pct,
    labour_growth_pct,
    female_participation_pct
from ({{ depart_from_baseline('changes', ['scenario', 'country_code']) }})  -- noqa: PRS

-- One row per target and lever: the constant value that reaches the target in its year. Income rises
-- smoothly with either lever, so the secant method finds it in a few rounds.
with recursive baseline as materialized (
    select * from {{ ref('fct_baseline_paths') }}
    where capital_share is not null
),

-- The search covers what a scenario may set: with no official rate, only a change in investment.
problems as materialized (
    select
        targets.*,
        if(ranges.lever = 'tfp_growth_pct', 'tfp', 'investment') as lever,
        ranges.lever = 'investment_rate_pct' as is_rate,
        greatest(
            ranges.lowest, if(ranges.lever like '%change%', -min(implied_investment_pct / investment_scale), null)
        ) as lowest,
        ranges.highest,
        row_number() over () as problem
    from {{ ref('int_targets') }} as targets
    inner join baseline using (country_code)
    inner join {{ ref('lever_ranges') }} as ranges
        on ranges.lever in (
            'tfp_growth_pct', if(investment_rate_pct is null, 'investment_change_pp', 'investment_rate_pct')
        )
    where baseline.year <= targets.by_year and targets.log_gain_needed > 0
    group by
        country_code, level, unit, by_year, targets.origin_year, origin_level, log_gain_needed,
        ranges.lever, ranges.lowest, ranges.highest
),

rounds (problem, round, tried, miss, to_try) as (
    select
        problem,
        0,
        null::double,
        null::double,
        highest::double
    from problems
    union all
    (
        with trials as (
            select
                rounds.*,
                problems.* exclude (problem, country_code, origin_year),
                baseline.* exclude (log_growth_pct, growth_pct) replace (
                    case
                        when lever = 'tfp' then implied_investment_pct
                        else to_try * investment_scale + if(is_rate, 0, implied_investment_pct)
                    end as implied_investment_pct,
                    if(lever = 'tfp', to_try, tfp_growth_pct) as tfp_growth_pct
                )
            from rounds
            inner join problems using (problem)
            inner join baseline on problems.country_code = baseline.country_code and problems.by_year >= baseline.year
            where round < 30 and coalesce(abs(miss) > 1e-10 and to_try != tried, true)
        )

        select
            problem,
            round + 1,
            to_try,
            sum(log_growth_pct - population_log_growth_pct) / 100 - log_gain_needed as new_miss,
            least(greatest(to_try - new_miss * (to_try - tried) / (new_miss - miss), lowest), highest)
        from ({{ project_growth('trials', ['problem']) }})  -- noqa: PRS
        group by problem, round, tried, miss, to_try, log_gain_needed, lowest, highest
    )
)

select
    country_code,
    level,
    unit,
    by_year,
    lever,
    if(abs(miss) < 1e-9, round(tried, 9), null) as value,
    miss <= -1e-9 as is_out_of_reach
from problems
inner join rounds using (problem)
qualify round = max(round) over (partition by problem)

-- One row per run, economy, origin and year of supply_trends and paper_trends: the inputs, and the growth they give.
with years as (
    select
        * rename (capital_share as bounded_capital_share, paper_capital_share as capital_share),
        year - origin_year as years_ahead
    from {{ ref('int_projection_runs') }}
    inner join {{ ref('int_projection_labour') }} using (run, country_code, origin_year)
),

straight as (
    select
        *,
        {{ straight_inputs(lowest_tfp_growth_pct=-3) }}
    from years
),

inputs as (
    select
        'paper_trends' as scenario,
        *
    from straight
    union all
    select
        'supply_trends' as scenario,
        * replace (
            bounded_capital_share as capital_share,
            {{ faded_tfp_growth() }} as tfp_growth_pct,
            greatest(
                usual_implied_investment_pct
                + coalesce(recent_implied_investment_pct - usual_implied_investment_pct, 0)
                * {{ investment_gap_left('years_ahead') }},
                1
            ) as implied_investment_pct,
            -- The trend dies away, so that in total it adds as much as nine years of the full trend would.
            {{ trend_depreciation('9 * (1 - pow(0.9, years_ahead))') }} as depreciation_pct,
            greatest(human_capital_growth_pct, 0) as human_capital_growth_pct
        )
    from straight
)

select
    run,
    scenario,
    {{ projection_inputs() }},
    tfp_growth_pct,
    log_growth_pct,
    last_target_year,
    -- Two rates over four times apart do not measure the same thing.
    if(implied_over_official between 0.25 and 4, implied_over_official, null) as investment_scale,
    labour_source,
    if(run = 'live', female_participation_pct, null) as female_participation_pct,
    if(run = 'live', women_per_worker, null) as women_per_worker
from ({{ project_growth('inputs', ['run', 'scenario', 'country_code', 'origin_year']) }})  -- noqa: PRS
order by run, scenario, country_code, origin_year, year

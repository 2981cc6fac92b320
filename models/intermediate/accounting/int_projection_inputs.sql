-- One row per run, built-in scenario, economy, origin and year: everything the arithmetic reads.
with years as (
    select
        *,
        year - origin_year as years_ahead
    from {{ ref('int_projection_runs') }}
    inner join {{ ref('int_projection_labour') }} using (run, country_code, origin_year)
),

shared as (
    select
        *,
        greatest(usual_implied_investment_pct, 1) / usual_official_investment_pct as implied_over_official,
        {{ straight_line_growth('coalesce(human_capital_slope, 0)', lowest_pct=-1) }} as human_capital_growth_pct,
        -- The paper sets no floor, so its replication gets one that its sample never meets.
        if(run = 'paper', -50, -3) as lowest_tfp_growth_pct,
        {{ straight_line_growth('tfp_slope', 'lowest_tfp_growth_pct') }}
        * (1 - capital_share) as straight_tfp_growth_pct
    from years
),

scenarios as (
    select
        'baseline' as scenario,
        *,
        {{ faded_tfp_growth() }} as tfp_growth_pct,
        -- A boom or slump in investment ends gradually: a step would make growth jump in the first year.
        usual_implied_investment_pct
        + coalesce(recent_implied_investment_pct - usual_implied_investment_pct, 0)
        * pow(0.8, years_ahead) as investment_pct,
        -- The trend dies away: in all it adds nine years' worth.
        9 * (1 - pow(0.9, years_ahead)) as depreciation_trend_years
    from shared
    union all
    select
        'paper_trends' as scenario,
        *,
        straight_tfp_growth_pct as tfp_growth_pct,
        mean_implied_investment_pct as investment_pct,
        years_ahead as depreciation_trend_years
    from shared
)

select
    run,
    scenario,
    country_code,
    origin_year,
    year,
    last_target_year,
    capital_share,
    origin_output_capital_ratio,
    greatest(investment_pct, 1) as implied_investment_pct,
    -- Two rates over four times apart do not measure the same thing.
    if(implied_over_official between 0.25 and 4, implied_over_official, null) as investment_scale,
    -- Over decades a straight line could take depreciation to nothing.
    least(
        greatest(
            origin_depreciation_pct + coalesce(depreciation_slope_pp, 0) * depreciation_trend_years,
            origin_depreciation_pct / 2
        ),
        origin_depreciation_pct * 2
    ) as depreciation_pct,
    tfp_growth_pct,
    tfp_growth_pct - straight_tfp_growth_pct as tfp_adjustment_pp,
    human_capital_growth_pct,
    labour_growth_pct,
    population_log_growth_pct,
    labour_source,
    labour_force_thousands,
    working_age_women_thousands,
    female_participation_pct
from scenarios

-- One row per scenario, economy and projected year.
with origins as (
    select
        country_code,
        origin_gdp_musd,
        origin_population_millions
    from {{ ref('int_projection_runs') }}
    where run = 'live'
)

select
    scenario,
    country_code,
    year,
    origin_year,
    growth_pct,
    log_growth_pct,
    from_capital_pp,
    from_tfp_pp,
    from_human_capital_pp,
    from_labour_pp,
    log_growth_pct - population_log_growth_pct as gdp_per_capita_log_growth_pct,
    {{ as_growth_pct('gdp_per_capita_log_growth_pct') }} as gdp_per_capita_growth_pct,
    -- The terms of fct_growth_decomposition, so that history and projection join up.
    (from_capital_pp - capital_share * log_growth_pct) / (1 - capital_share) as capital_deepening_pp,
    from_tfp_pp / (1 - capital_share) as tfp_pp,
    human_capital_growth_pct as human_capital_pp,
    labour_growth_pct - population_log_growth_pct as employment_pp,
    origin_gdp_musd * exp(log_gdp_gain) as real_gdp_musd,
    origin_population_millions * exp(log_gdp_gain - log_gdp_per_capita_gain) as population_millions,
    real_gdp_musd / population_millions as real_gdp_per_capita_usd,
    real_gdp_musd * capital_output_ratio as capital_stock_musd,
    capital_share,
    implied_investment_pct / investment_scale as investment_rate_pct,
    implied_investment_pct,
    depreciation_pct,
    tfp_adjustment_pp,
    female_participation_pct,
    labour_source
from {{ ref('int_scenario_paths') }}
inner join origins using (country_code)
where year <= last_target_year

-- One row per scenario, economy and projected year.
with live as (
    select * from {{ ref('int_projection_paths') }}
    where run = 'live'
),

trends as (
    {{ from_outlook_origin('live', ['scenario', 'country_code']) }}
),

straight as (
    select
        country_code,
        year,
        tfp_growth_pct as straight_tfp_growth_pct
    from trends
    where scenario = 'paper_trends'
),

baseline as (
    select
        *,
        tfp_growth_pct - straight.straight_tfp_growth_pct as tfp_adjustment_pp,
        investment_rate_pct is not null as has_official_investment
    from {{ ref('fct_baseline_paths') }}
    inner join {{ ref('int_origin_levels') }} using (country_code, origin_year, last_target_year)
    left join straight using (country_code, year)
    where year <= last_target_year
),

paths as (
    select
        'baseline' as scenario,
        *
    from baseline
    union all by name
    select
        changed.*,
        baseline.* exclude (
            country_code, year, log_growth_pct, population_log_growth_pct, implied_investment_pct,
            human_capital_growth_pct, labour_growth_pct, female_participation_pct
        )
    from {{ ref('int_scenario_paths') }} as changed
    inner join baseline using (country_code, year)
    union all by name
    select
        trends.*,
        trends.tfp_growth_pct - baseline.straight_tfp_growth_pct as tfp_adjustment_pp,
        trends.investment_scale is not null as has_official_investment,
        baseline.origin_gdp_musd,
        baseline.origin_population_millions,
        baseline.origin_gni_per_capita_usd
    from trends
    inner join baseline using (country_code, year)
),

prices as (
    select
        country_code,
        year,
        nominal.nominal_gdp_lcu_bn / outlook.real_gdp_musd as price
    from {{ ref('int_nominal_gdp') }} as nominal
    inner join {{ ref('int_outlook_levels') }} as outlook using (country_code, year)
)

select
    scenario,
    country_code,
    year,
    origin_year,
    {{ as_growth_pct('log_growth_pct') }} as growth_pct,
    log_growth_pct,
    from_capital_pp,
    from_tfp_pp,
    from_human_capital_pp,
    from_labour_pp,
    log_growth_pct - population_log_growth_pct as gdp_per_capita_log_growth_pct,
    {{ as_growth_pct('gdp_per_capita_log_growth_pct') }} as gdp_per_capita_growth_pct,
    (from_capital_pp - capital_share * log_growth_pct) / (1 - capital_share) as capital_deepening_pp,
    from_tfp_pp / (1 - capital_share) as tfp_pp,
    human_capital_growth_pct as human_capital_pp,
    labour_growth_pct - population_log_growth_pct as employment_pp,
    origin_gdp_musd * gdp_multiple as real_gdp_musd,
    origin_population_millions * population_multiple as population_millions,
    real_gdp_musd / population_millions as real_gdp_per_capita_usd,
    origin_gdp_musd * capital_multiple as capital_stock_musd,
    capital_share,
    if(has_official_investment, implied_investment_pct / investment_scale, null) as investment_rate_pct,
    implied_investment_pct,
    depreciation_pct,
    tfp_adjustment_pp,
    female_participation_pct,
    labour_source,
    origin_gni_per_capita_usd * gdp_multiple / population_multiple as gni_per_capita_usd,
    prices.price * real_gdp_musd as nominal_gdp_lcu_bn
from ({{ split_growth('paths', ['scenario', 'country_code']) }})
left join prices using (country_code, year)

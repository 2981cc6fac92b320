-- One row per scenario, economy and year: the scenario less the baseline.
with projections as (
    select * from {{ ref('fct_projections') }}
)

select
    changed.scenario,
    country_code,
    year,
    changed.growth_pct - baseline.growth_pct as growth_pp,
    changed.log_growth_pct - baseline.log_growth_pct as log_growth_pp,
    changed.from_capital_pp - baseline.from_capital_pp as from_capital_pp,
    changed.from_tfp_pp - baseline.from_tfp_pp as from_tfp_pp,
    changed.from_human_capital_pp - baseline.from_human_capital_pp as from_human_capital_pp,
    changed.from_labour_pp - baseline.from_labour_pp as from_labour_pp,
    -- Rounded, so that a year that no lever has reached shows zero.
    round(100 * (changed.real_gdp_musd / baseline.real_gdp_musd - 1), 10) as gdp_level_pct,
    round(100 * (changed.real_gdp_per_capita_usd / baseline.real_gdp_per_capita_usd - 1), 10)
        as gdp_per_capita_level_pct
from projections as changed
inner join projections as baseline using (country_code, year)
where changed.scenario != 'baseline' and baseline.scenario = 'baseline'

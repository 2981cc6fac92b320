select
    scenario,
    country_code,
    year
from {{ ref('fct_projections') }}
where
    coalesce(
        abs(from_capital_pp + from_tfp_pp + from_human_capital_pp + from_labour_pp - log_growth_pct)
        + abs(capital_deepening_pp + tfp_pp + human_capital_pp + employment_pp - gdp_per_capita_log_growth_pct),
        1
    ) > 1e-9

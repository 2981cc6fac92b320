-- One row per basis, economy and year: the six series that PatternSync matches on.
with panels as (
    select * from {{ ref('int_panels') }}
)

select
    basis,
    country_code,
    year,
    expenditure_gdp_ppp_musd / nullif(population_millions, 0) as gdp_per_capita_usd,
    capital_output_ratio,
    consumption_output_ratio,
    output_gdp_ppp_musd / nullif(employment_millions, 0) as output_per_worker_usd,
    real_gdp_growth_pct,
    population_growth_pct
from panels

-- One row per economy and year: what happened, then the best forecast that the data allow, as the user adjusts it.
select
    country_code,
    year,
    outlook.kind,
    outlook.source,
    outlook.growth_pct,
    outlook.lower_50_pct,
    outlook.upper_50_pct,
    outlook.lower_80_pct,
    outlook.upper_80_pct,
    imf.imf_growth_pct,
    outlook.per_capita_growth_pct,
    outlook.population_growth_pct,
    outlook.population_millions,
    outlook.real_gdp_musd,
    outlook.real_gdp_lower_80_musd,
    outlook.real_gdp_upper_80_musd,
    outlook.real_gdp_per_capita_usd,
    nominal.* exclude (country_code, year),
    potential.potential_growth_pct,
    potential.output_gap_pct,
    outlook.model_growth_pct,
    outlook.is_adjusted
from {{ ref('int_outlook_levels') }} as outlook
left join {{ ref('int_newest_imf_growth') }} as imf using (country_code, year)
left join {{ ref('int_nominal_gdp') }} as nominal using (country_code, year)
left join {{ ref('fct_potential_output') }} as potential using (country_code, year)
order by country_code, year

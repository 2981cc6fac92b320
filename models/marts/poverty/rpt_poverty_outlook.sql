-- One row per scenario, economy, poverty line and year, from the last survey to the end year.
select
    cast(scenario as varchar) as scenario,
    cast(country_code as varchar) as country_code,
    line_usd,
    year,
    round(headcounts.headcount_pct, 8) as headcount_pct,
    round(lower_80_pct, 8) as lower_80_pct,
    round(upper_80_pct, 8) as upper_80_pct,
    round(headcounts.headcount_pct / 100 * population_millions, 10) as poor_millions,
    survey_year
from {{ ref('int_poverty_headcounts') }} as headcounts
order by all

-- Which economies are poorer than the fitness of their exports suggests? Only the laminar regime
-- is kept, where growth is the more predictable.
with latest as (
    select * from {{ ref('fct_sps_states') }}
    where measure = 'real_gdp_per_capita'
    qualify year = max(year) over (partition by country_code)
)

select
    countries.country_name,
    latest.year,
    latest.source_note,
    100 * exp(latest.log_income - latest.expected_log_income) as income_of_expected_pct
from latest
inner join {{ ref('dim_countries') }} as countries using (country_code)
where latest.regime = 'laminar'
order by income_of_expected_pct
limit 20

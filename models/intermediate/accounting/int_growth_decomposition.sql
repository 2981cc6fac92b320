-- One row per basis, economy and year. With Y = K^α (A h L)^(1−α), growth of Y/P is the sum of
-- α/(1−α) times that of K/Y, and that of A, h, L/W and W/P.
{%- set economy = 'basis, country_code' %}
with latest_shares as (
    select * from {{ ref('int_capital_shares') }}
    qualify origin_year = max(origin_year) over (partition by basis, country_code)
),

growth as (
    select
        basis,
        country_code,
        year,
        {{ log_growth('real_gdp_per_capita_usd', economy) }} as gdp_per_capita_log_growth_pct,
        {{ log_growth('capital_stock_musd / real_gdp_musd', economy) }} as capital_output_growth,
        {{ log_growth('human_capital_index', economy) }} as human_capital_growth,
        {{ log_growth('employment_millions / population_millions', economy) }} as employment_pp,
        {{ log_growth('working_age_share_pct', economy) }} as demographics_pp,
        coalesce(ages.is_interpolated, false) as is_working_age_interpolated,
        panels.is_extended
    from {{ ref('int_panels') }} as panels
    left join {{ ref('int_working_age_shares') }} as ages using (country_code, year)
)

select
    basis,
    country_code,
    growth.year,
    growth.gdp_per_capita_log_growth_pct,
    shares.capital_share / (1 - shares.capital_share) * growth.capital_output_growth
        as capital_deepening_pp,
    coalesce(growth.human_capital_growth, 0) as human_capital_pp,
    growth.employment_pp,
    growth.gdp_per_capita_log_growth_pct - capital_deepening_pp - human_capital_pp
    - growth.employment_pp as tfp_pp,
    growth.employment_pp - growth.demographics_pp as employment_rate_pp,
    growth.demographics_pp,
    shares.capital_share,
    shares.capital_share_source,
    growth.human_capital_growth is null as tfp_includes_human_capital,
    growth.is_working_age_interpolated,
    growth.is_extended
from growth
inner join latest_shares as shares using (basis, country_code)
where tfp_pp is not null

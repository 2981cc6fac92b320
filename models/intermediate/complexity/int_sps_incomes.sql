-- One row per measure of income per head, economy and year.
with levels as (
    select
        measure,
        country_code,
        year,
        ln(level) as log_income,
        is_outcome
    from {{ ref('int_levels') }}
    left join {{ ref('int_countries') }} using (country_code)
    -- Outside PWT, real income is the newest WEO's, which no past origin may read.
    where measure = 'current_ppp_gdp_per_capita' or (measure = 'real_gdp_per_capita' and has_pwt_data)
),

real_incomes as (
    select * from levels
    where measure = 'real_gdp_per_capita'
),

dollar_prices as (
    select
        levels.country_code,
        levels.year,
        levels.log_income - real_incomes.log_income as log_price
    from levels
    inner join real_incomes using (country_code, year)
    where levels.measure = 'current_ppp_gdp_per_capita'
),

dollar_inflation as (
    select
        prices.year,
        median(prices.log_price - previous.log_price) as log_inflation
    from dollar_prices as prices
    inner join dollar_prices as previous
        on prices.country_code = previous.country_code and prices.year = previous.year + 1
    group by prices.year
),

-- The WDI often end before the live origin, so we extend them by real growth plus the last inflation in dollars.
extended as (
    select
        'current_ppp_gdp_per_capita' as measure,
        real_incomes.country_code,
        real_incomes.year,
        real_incomes.log_income + dollar_prices.log_price
        + (real_incomes.year - dollar_prices.year) * dollar_inflation.log_inflation as log_income,
        false as is_outcome
    from real_incomes
    asof inner join dollar_prices
        on
            real_incomes.country_code = dollar_prices.country_code
            and real_incomes.year >= dollar_prices.year
    inner join dollar_inflation on dollar_prices.year = dollar_inflation.year
    where real_incomes.year - dollar_prices.year between 1 and {{ sps_carry_years() }}
),

incomes as (
    select * from levels
    union all
    select * from extended
)

select
    incomes.*,
    coalesce(panel.is_outlier, false) as is_outlier,
    log_income - {{ year_before('log_income', 'measure, country_code') }} as log_growth
from incomes
left join {{ ref('int_country_years') }} as panel using (country_code, year)

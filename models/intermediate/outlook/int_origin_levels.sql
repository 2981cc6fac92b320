-- One row per economy with an outlook: the levels at its live origin, from which scenarios and targets start.
with levels as (
    select
        *,
        max(year) over (partition by country_code) as last_target_year
    from {{ ref('int_outlook_levels') }}
    qualify bool_or(kind = 'forecast') over (partition by country_code)
),

dollar_prices as (
    select
        year,
        nominal_gdp_per_capita_usd / real_gdp_per_capita_usd as price
    from {{ ref('int_country_years') }}
    where country_code = 'USA'
),

-- If GNI is newer than the last of the World Bank's thresholds in our seed, US prices put it in that year's dollars.
national_incomes as (
    select
        gni.country_code,
        thresholds.year as threshold_year,
        gni.value * if(gni.year = thresholds.year, 1, prices_then.price / prices.price)
        / levels.real_gdp_per_capita_usd as gni_over_gdp
    from {{ ref('int_indicators') }} as gni
    inner join levels on gni.country_code = levels.country_code and gni.year = levels.year
    asof join {{ ref('income_thresholds') }} as thresholds on gni.year >= thresholds.year
    left join dollar_prices as prices on gni.year = prices.year
    left join dollar_prices as prices_then on thresholds.year = prices_then.year
    where gni.indicator = 'NY.GNP.PCAP.CD' and gni_over_gdp > 0 and gni.year <= levels.origin_year
    qualify gni.year = max(gni.year) over (partition by gni.country_code)
)

select
    country_code,
    origin_year,
    panel.year as published_origin_year,
    levels.last_target_year,
    levels.real_gdp_musd as origin_gdp_musd,
    levels.population_millions as origin_population_millions,
    -- At the prices of the last published year.
    panel.nominal_gdp_per_capita_usd * levels.real_gdp_per_capita_usd / panel.real_gdp_per_capita_usd
        as origin_nominal_gdp_per_capita_usd,
    national_incomes.gni_over_gdp * levels.real_gdp_per_capita_usd as origin_gni_per_capita_usd,
    national_incomes.threshold_year
from levels
asof inner join {{ ref('int_country_years') }} as panel using (country_code, year)
left join national_incomes using (country_code)
where levels.year = origin_year

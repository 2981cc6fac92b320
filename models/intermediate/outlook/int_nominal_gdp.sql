-- One row per economy and year: the outlook's GDP in local currency and in current dollars.
with weo as (
    select * from {{ ref('int_weo_accounts') }}
),

-- Levels chain on from the last year that stays as the IMF published it.
settled as (
    select
        country_code,
        year as origin_year,
        weo.lcu_bn / outlook.real_gdp_musd as origin_price,
        weo.real_lcu_bn / outlook.real_gdp_musd as constant_price
    from weo
    inner join {{ ref('int_outlook_levels') }} as outlook using (country_code, year)
    where year = weo.settled_year
),

own as (
    select
        country_code,
        year,
        any_value(value) filter (where indicator = 'deflator_growth_pct') as deflator_growth_pct,
        any_value(value) filter (where indicator = 'lcu_per_usd') as lcu_per_usd
    from {{ ref('int_adjustments') }}
    group by all
),

years as (
    select
        country_code,
        year,
        outlook.real_gdp_musd,
        outlook.real_gdp_lower_80_musd,
        outlook.real_gdp_upper_80_musd,
        coalesce(own.deflator_growth_pct, prices.deflator_growth_pct) as deflator_growth_pct,
        -- After a user's rate, later years keep their own yearly change.
        coalesce(
            own.lcu_per_usd,
            prices.lcu_per_usd * arg_max(own.lcu_per_usd / prices.lcu_per_usd, year) over so_far,
            prices.lcu_per_usd
        ) as lcu_per_usd,
        settled.* exclude (country_code)
    from {{ ref('int_outlook_levels') }} as outlook
    inner join settled using (country_code)
    left join {{ ref('int_price_paths') }} as prices using (country_code, year)
    left join own using (country_code, year)
    window so_far as (partition by country_code order by year)
),

priced as (
    select
        *,
        origin_price * {{ multiple_of_origin('deflator_growth_pct') }} as price
    from years
)

select
    country_code,
    year,
    if(year > origin_year, price * real_gdp_musd, weo.lcu_bn) as nominal_gdp_lcu_bn,
    1000 * if(year > origin_year, nominal_gdp_lcu_bn / priced.lcu_per_usd, weo.usd_bn) as nominal_gdp_musd,
    priced.deflator_growth_pct,
    priced.lcu_per_usd,
    constant_price * real_gdp_musd as real_gdp_lcu_bn,
    price * real_gdp_lower_80_musd as nominal_gdp_lower_80_lcu_bn,
    price * real_gdp_upper_80_musd as nominal_gdp_upper_80_lcu_bn
from priced
left join weo using (country_code, year)

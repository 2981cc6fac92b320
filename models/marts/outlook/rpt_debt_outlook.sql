-- One row per economy and year of the IMF's debt path: the ratio as the IMF has it, and with our growth.
{%- set paths = {
    'debt_pct': 'nominal_gdp_lcu_bn',
    'debt_if_slow_pct': 'coalesce(nominal_gdp_lower_80_lcu_bn, nominal_gdp_lcu_bn)',
    'debt_if_fast_pct': 'coalesce(nominal_gdp_upper_80_lcu_bn, nominal_gdp_lcu_bn)',
} %}
with weo as (
    select
        * rename (debt_pct as imf_debt_pct),
        -- Last year's debt, as a share of this year's GDP.
        {{ year_before('debt_pct') }} / nominal_rise as old_debt_pct,
        100 * (lcu_per_usd / {{ year_before('lcu_per_usd') }} - 1) as imf_depreciation_pct
    from {{ ref('int_weo_accounts') }}
    where debt_pct is not null
),

flows as (
    select
        *,
        -- Net interest that a state receives, as Norway's does, comes from its assets and so joins the residual.
        100 * {{ clip('primary_balance_pct - overall_balance_pct', 0, 'null') }} / nullif(old_debt_pct, 0)
            as interest_rate_pct,
        1 + coalesce(interest_rate_pct, 0) / 100 as interest_factor,
        imf_debt_pct - coalesce(old_debt_pct, 0) * interest_factor as borrowed_pct
    from weo
),

-- Debt is the settled year's stock and each later year's borrowing, with the interest on them since.
compounded as (
    select
        *,
        year <= settled_year or old_debt_pct is null as is_start,
        max(year) filter (where is_start) over (partition by country_code order by year) as start_year,
        if(is_start, imf_debt_pct, borrowed_pct) as added_pct
    from flows
    inner join {{ ref('int_nominal_gdp') }} using (country_code, year)
    where year >= edition_year - 11 and nominal_gdp_lcu_bn is not null
),

discounted as (
    select
        *,
        product(interest_factor) over (partition by country_code, start_year order by year) as interest_multiple
    from compounded
)

select
    country_code,
    year,
    imf_debt_pct,
    {%- for name, gdp in paths.items() %}
    sum(added_pct * {{ gdp }} / interest_multiple) over since_start * interest_multiple / {{ gdp }} as {{ name }},
    {%- endfor %}
    primary_balance_pct,
    interest_rate_pct,
    if(old_debt_pct is null, null, borrowed_pct + coalesce(primary_balance_pct, 0)) as residual_pct,
    imf_depreciation_pct
from discounted
window since_start as (partition by country_code, start_year order by year)
order by country_code, year

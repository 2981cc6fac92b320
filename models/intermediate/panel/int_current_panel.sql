-- One row per economy and year: published levels with own figures applied, extended to the last published year.
{%- set levels = [
    'real_gdp_musd', 'population_millions', 'employment_millions', 'human_capital_index',
    'nominal_gdp_per_capita_usd'
] %}
{%- set shares = ['export_share_pct', 'import_share_pct'] %}
with levels as (
    pivot {{ ref('int_extended_levels') }}
    on series in (
        {%- for name in levels %}
        '{{ name }}'{{ ',' if not loop.last }}
        {%- endfor %}
    ) using any_value(level)
    group by country_code, year
),

own as (
    pivot {{ ref('int_own_figures') }}
    on indicator in (
        {%- for name in own_ratios() + ['capital_stock_musd', 'real_gdp_growth_pct'] %}
        '{{ name }}'{{ ',' if not loop.last }}
        {%- endfor %}
    ) using any_value(value)
    group by country_code, year
),

joined as (
    select
        years.* replace (if(own.real_gdp_growth_pct is null, years.growth_source, 'own_figures') as growth_source),
        levels.* exclude (country_code, year),
        {%- for ratio in own_ratios() %}
        coalesce(own.{{ ratio }}, base.{{ ratio }}) as {{ ratio }},
        {%- endfor %}
        {%- for share in shares %}
        base.{{ share }},
        {%- endfor %}
        coalesce(own.capital_stock_musd, base.capital_stock_musd) as capital_stock_musd,
        coalesce(base.is_outlier, false) as is_outlier,
        base.expenditure_gdp_ppp_musd / base.real_gdp_musd as expenditure_ratio,
        base.output_gdp_ppp_musd / base.real_gdp_musd as output_ratio
    from {{ ref('int_panel_years') }} as years
    inner join levels using (country_code, year)
    left join {{ ref('int_base_panel') }} as base using (country_code, year)
    left join own using (country_code, year)
),

with_investment as (
    select
        *,
        (capital_stock_musd - (1 - depreciation_pct / 100) * {{ year_before('capital_stock_musd') }})
        / real_gdp_musd as investment_rate,
        max(year) filter (where not is_past_base) over (partition by country_code) - year as years_before_end
    from joined
),

held as (
    select
        * replace (
            {%- for ratio in own_ratios() + shares + ['expenditure_ratio', 'output_ratio'] %}
            if(
                is_past_base, last_value(if(years_before_end < 3, {{ ratio }}, null) ignore nulls) over so_far,
                {{ ratio }}
            ) as {{ ratio }},
            {%- endfor %}
            -- One odd year of investment must not be held for long.
            median(investment_rate) filter (where years_before_end between 0 and 2)
                over (partition by country_code) as investment_rate
        )
    from with_investment
    window so_far as (partition by country_code order by year)
),

-- Perpetual inventory, in closed form. Capital divided by its cumulative survival rate grows by investment alone.
inventory as (
    select
        *,
        product(if(is_past_base, 1 - depreciation_pct / 100, 1)) over so_far as survival
    from held
    window so_far as (partition by country_code order by year)
),

accumulated as (
    select
        *,
        sum(if(is_past_base, investment_rate * real_gdp_musd / survival, 0))
            over (partition by country_code order by year) as invested
    from inventory
)

select
    * exclude (expenditure_ratio, output_ratio, investment_rate, years_before_end, survival, invested) replace (
        coalesce(capital_stock_musd, if(is_past_base, survival * (
            invested + last_value(if(years_before_end < 3, capital_stock_musd / survival - invested, null) ignore nulls)
                over (partition by country_code order by year)
        ), null)) as capital_stock_musd
    ),
    expenditure_ratio * real_gdp_musd as expenditure_gdp_ppp_musd,
    output_ratio * real_gdp_musd as output_gdp_ppp_musd
from accumulated

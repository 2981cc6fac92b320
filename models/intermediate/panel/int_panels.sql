-- One row per basis, economy and year. `paper` is PWT 10.01 as published, which the IMF's paper used.
with panels as (
    select
        'current' as basis,
        *
    from {{ ref('int_current_panel') }}
    union all by name
    select
        'paper' as basis,
        * exclude (release, file),
        false as is_extended,
        'pwt' as growth_source
    from {{ ref('stg_pwt') }}
    where release = '10.01' and real_gdp_musd > 0
),

per_head as (
    select
        *,
        real_gdp_musd / nullif(population_millions, 0) as real_gdp_per_capita_usd
    from panels
)

select
    basis,
    country_code,
    year,
    {%- for level, growth in {
        'real_gdp_musd': 'real_gdp_growth_pct',
        'real_gdp_per_capita_usd': 'real_gdp_per_capita_growth_pct',
        'population_millions': 'population_growth_pct'
    }.items() %}
    {{ level }},
    100 * ({{ level }} / nullif({{ year_before(level, 'basis, country_code') }}, 0) - 1) as {{ growth }},
    {%- endfor %}
    employment_millions,
    capital_stock_musd,
    human_capital_index,
    depreciation_pct,
    labour_share_pct,
    expenditure_gdp_ppp_musd,
    output_gdp_ppp_musd,
    capital_output_ratio,
    consumption_output_ratio,
    investment_share_pct,
    export_share_pct,
    import_share_pct,
    nominal_gdp_per_capita_usd,
    is_extended,
    growth_source
from per_head

-- One row per economy and year after its published data for which the user gives GDP growth: that year's
-- row of the panel. Population and employment keep to their projected pace, unless the user gives them too.
-- depends_on: {{ ref('int_own_figure_checks') }}
{%- set rates = ['real_gdp_growth_pct', 'population_growth_pct', 'employment_growth_pct'] %}
{%- set levels = ['population_millions', 'employment_millions', 'capital_stock_musd', 'human_capital_index'] %}
{%- set people = {'population': 'population_log_growth', 'employment': 'working_age_log_growth'} %}
with own as (
    pivot (
        select * from {{ ref('int_own_figure_rows') }}
        where is_newer and reason is null
    )
    on indicator in (
        {%- for name in rates + levels + own_ratios() %}
        '{{ name }}'{{ ',' if not loop.last }}
        {%- endfor %}
    ) using any_value(value)
    group by country_code, year
),

last_published as (
    select * rename (year as origin_year) from {{ ref('int_country_years') }}
    qualify year = max(year) over (partition by country_code)
),

multiples as (
    select
        own.*,
        origin_year,
        {%- for name, projected in people.items() %}
        product(coalesce(1 + own.{{ name }}_growth_pct / 100, exp(demography.{{ projected }} / 100))) over so_far
            as {{ name }}_multiple,
        {%- endfor %}
        product(1 + own.real_gdp_growth_pct / 100) over so_far as gdp_multiple
    from own
    inner join last_published using (country_code)
    inner join {{ ref('int_demography_paths') }} as demography using (country_code, origin_year, year)
    window so_far as (partition by country_code order by year)
),

levels as (
    select
        country_code,
        origin_year,
        own.year,
        own.real_gdp_growth_pct,
        {%- for level in ['real_gdp_musd', 'expenditure_gdp_ppp_musd', 'output_gdp_ppp_musd'] %}
        published.{{ level }} * own.gdp_multiple as {{ level }},
        {%- endfor %}
        {%- for name in people %}
        own.{{ name }}_multiple * coalesce(
            last_value(own.{{ name }}_millions / own.{{ name }}_multiple ignore nulls) over so_far,
            published.{{ name }}_millions
        ) as {{ name }}_millions,
        {%- endfor %}
        {%- for ratio in own_ratios() %}
        coalesce(last_value(own.{{ ratio }} ignore nulls) over so_far, published.{{ ratio }}) as {{ ratio }},
        {%- endfor %}
        own.capital_stock_musd,
        own.human_capital_index,
        published.population_millions as published_population_millions
    from multiples as own
    inner join last_published as published using (country_code, origin_year)
    window so_far as (partition by country_code order by own.year)
)

select
    * exclude (origin_year, published_population_millions),
    100 * (population_millions / lag(population_millions, 1, published_population_millions) over by_year - 1)
        as population_growth_pct,
    real_gdp_musd / population_millions as real_gdp_per_capita_usd,
    {{ ratio_growth_pct('real_gdp_growth_pct', 'population_growth_pct') }} as real_gdp_per_capita_growth_pct,
    false as is_outlier,
    true as is_extended,
    'own_figures' as growth_source
from levels
window by_year as (partition by country_code order by year)

-- One row per economy and year: the conditions that the regression and the bands read, as known in
-- that year, each less that year's median.
{%- set features = {
    'population_growth_5y': clip('population_growth_5y', -2, 5),
    'population_growth_1y': clip('population_growth', -2, 5),
    'growth_1y': 'growth_1y',
    'growth_5y': 'growth_5y',
    'growth_10y': 'growth_10y',
    'volatility': 'volatility',
    'volatile_growth_5y': 'growth_5y * excess_volatility',
    'volatile_growth_10y': 'growth_10y * excess_volatility',
    'employment_rate_growth_5y': clip('employment_rate_growth_5y', -3, 3),
    'income': positive_log('expenditure_gdp_ppp_musd / population_millions'),
    'price_level': log_price_level(),
    'capital_intensity': positive_log('capital_output_ratio'),
    'size': positive_log('population_millions'),
    'consumption_share': clip('consumption_output_ratio', 0.3, 1.3),
    'schooling': 'human_capital_index',
    'young_share': 'young_share',
    'working_age_inflow': 'ln(nullif(working_next_share, 0) / nullif(working_share, 0))',
    'working_share_change': 'working_share - earlier_working_share',
} %}
with panel as (
    select
        *,
        {{ log_growth('population_millions') }} as population_growth,
        {{ log_growth('employment_millions / population_millions') }} as employment_rate_growth
    from {{ ref('int_country_years') }}
),

trends as (
    select
        *,
        avg(population_growth) over five_years as population_growth_5y,
        avg(employment_rate_growth) over five_years as employment_rate_growth_5y
    from panel
    window five_years as (partition by country_code order by year range 4 preceding)
),

records as (
    select
        *,
        volatility - world_median as excess_volatility
    from {{ ref('int_growth_records') }}
    inner join ({{ world_median(ref('int_growth_records'), 'volatility') }}) using (year)
),

ages as (
    select
        *,
        any_value(working_share) over (
            partition by country_code order by year range between 5 preceding and 5 preceding
        ) as earlier_working_share
    from {{ ref('int_age_shares') }}
),

conditions as (
    select
        records.country_code,
        records.year,
        unnest({{ features | list }}) as feature,
        unnest([{{ features.values() | join(', ') }}]) as value
    from records
    inner join trends using (country_code, year)
    asof left join ages on records.country_code = ages.country_code and records.year >= ages.year
),

medians as (
    {{ world_median('conditions', 'value', within='feature') }}
),

-- For each year, the latest year up to it that most economies have reached. world_median skips the other years.
world_years as (
    {{ world_median('records', 'year') }}
)

select
    country_code,
    year,
    world_years.world_median::integer as world_year,
    {%- for name in features %}
    any_value(value - medians.world_median) filter (where feature = '{{ name }}')
        as {{ name }}{{ ',' if not loop.last }}
    {%- endfor %}
from conditions
inner join medians using (feature, year)
inner join world_years using (year)
group by all

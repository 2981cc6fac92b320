-- One row per economy and year: what the robust regression reads, all as known in that year.
-- Extremes are clipped, so that a war or an oil find does not set a trend.
with panel as (
    select
        *,
        {{ log_growth('real_gdp_per_capita_usd') }} as per_head_growth,
        {{ log_growth('population_millions') }} as population_growth,
        {{ log_growth('employment_millions / population_millions') }} as employment_rate_growth
    from {{ ref('fct_country_years') }}
),

-- The world's cycle is taken out: the regression ranks economies and leaves the level to history.
relative as (
    select
        panel.*,
        per_head_growth - world_median as lead_over_world
    from panel
    inner join ({{ world_median('panel', 'per_head_growth') }}) using (year)
),

steps as (
    select
        *,
        {{ clip('lead_over_world', -8, 8) }} as growth_1y,
        abs(lead_over_world - {{ year_before('lead_over_world') }}) as swing
    from relative
),

histories as (
    select
        *,
        avg(growth_1y) over five_years as growth_5y,
        avg(growth_1y) over ten_years as growth_10y,
        ln(0.5 + avg(swing) over ten_years) as volatility,
        avg(population_growth) over five_years as population_growth_5y,
        avg(employment_rate_growth) over five_years as employment_rate_growth_5y
    from steps
    window
        five_years as (partition by country_code order by year range 4 preceding),
        ten_years as (partition by country_code order by year range 9 preceding)
),

ages as (
    select
        country_code,
        year,
        {%- for name, span in {
            'young': (0, 14), 'working': (15, 64), 'working_next': (10, 59), 'old': (65, 200)
        }.items() %}
        sum(population_thousands) filter (where age_from between {{ span[0] }} and {{ span[1] }})
        / nullif(sum(population_thousands), 0) as {{ name }}_share{{ ',' if not loop.last }}
        {%- endfor %}
    from {{ ref('int_population_by_age') }}
    group by country_code, year
),

demography as (
    select
        country_code,
        year,
        young_share,
        old_share,
        ln(nullif(working_next_share, 0) / nullif(working_share, 0)) as working_age_inflow,
        working_share - any_value(working_share) over (
            partition by country_code order by year range between 5 preceding and 5 preceding
        ) as working_share_change
    from ages
),

features as (
    select
        histories.country_code,
        histories.year,
        100 * ln(real_gdp_musd) as log_gdp,
        {{ clip('population_growth_5y', -2, 5) }} as population_growth_5y,
        {{ clip('population_growth', -2, 5) }} as population_growth_1y,
        growth_1y,
        growth_5y,
        growth_10y,
        volatility,
        volatility - world_median as excess_volatility,
        growth_5y * excess_volatility as volatile_growth_5y,
        growth_10y * excess_volatility as volatile_growth_10y,
        {{ clip('employment_rate_growth_5y', -3, 3) }} as employment_rate_growth_5y,
        {{ positive_log('expenditure_gdp_ppp_musd / population_millions') }} as income,
        {{ positive_log('nominal_gdp_per_capita_usd * population_millions / output_gdp_ppp_musd') }} as price_level,
        {{ positive_log('capital_output_ratio') }} as capital_intensity,
        {{ positive_log('population_millions') }} as size,
        {{ clip('consumption_output_ratio', 0.3, 1.3) }} as consumption_share,
        human_capital_index,
        demography.* exclude (country_code, year)
    from histories
    inner join ({{ world_median('histories', 'volatility') }}) using (year)
    asof left join demography
        on histories.country_code = demography.country_code and histories.year >= demography.year
    where growth_5y is not null
)

select * exclude (excess_volatility) from features

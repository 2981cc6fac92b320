-- One row per economy and year to 2075: the headline, and the inputs with which the production function gives it.
{{ config(post_hook='{{ create_what_if() }}') }}

with headline as (
    select
        country_code,
        year,
        {{ as_log_points('growth_pct') }} as log_growth,
        {{ as_log_points('population_growth_pct') }} as population_growth
    from {{ ref('int_outlook_levels') }}
),

model as (
    select
        country_code,
        origin_year,
        origin_year + horizon_years as year,
        log_growth
    from {{ ref('int_model_paths') }}
    where is_headline
),

-- Past the outlook's last year, the model's own path goes on.
growth as (
    select
        country_code,
        demography.origin_year,
        year,
        last_target_year,
        coalesce(headline.log_growth, model.log_growth) as log_growth_pct,
        coalesce(population_growth, population_log_growth) as population_log_growth_pct
    from {{ ref('int_origin_levels') }} as origins
    inner join {{ ref('int_demography_paths') }} as demography using (country_code)
    left join headline using (country_code, year)
    inner join model using (country_code, year)
    where demography.origin_year = origins.published_origin_year and model.origin_year = demography.origin_year
),

supply as (
    select * from {{ ref('int_projection_paths') }}
    where run = 'live' and scenario = 'supply_trends'
),

official_rates as (
    select
        country_code,
        year as rate_year,
        rate_pct,
        median(rate_pct) over (partition by country_code order by year range 10 preceding) as usual_rate_pct
    from {{ ref('int_investment_rates') }}
),

inputs as (
    select
        growth.*,
        supply.capital_share,
        supply.origin_output_capital_ratio,
        1 / supply.origin_output_capital_ratio / capital.capital_output_ratio as investment_scale,
        capital.has_official_investment,
        -- After the last official figure, investment returns to its median of the eleven years up to it.
        if(
            capital.has_official_investment,
            usual_rate_pct + (rate_pct - usual_rate_pct) * {{ investment_gap_left('growth.year - rate_year') }},
            supply.implied_investment_pct * supply.origin_output_capital_ratio * capital.capital_output_ratio
        ) as measured_rate_pct,
        supply.depreciation_pct,
        supply.human_capital_growth_pct,
        supply.labour_growth_pct - supply.population_log_growth_pct + growth.population_log_growth_pct
            as labour_growth_pct,
        supply.labour_source,
        supply.female_participation_pct,
        supply.women_per_worker
    from growth
    left join supply using (country_code, year)
    left join {{ ref('fct_capital_assumptions') }} as capital using (country_code)
    asof left join official_rates
        on growth.country_code = official_rates.country_code and growth.year >= official_rates.rate_year
),

-- A rate outside these bounds is a crisis or an error, and must not last for decades.
bounded as (
    select
        *,
        {{ clip('measured_rate_pct', 10, 60) }} as bounded_rate_pct,
        bounded_rate_pct != measured_rate_pct as is_investment_bounded,
        bounded_rate_pct * investment_scale as implied_investment_pct
    from inputs
),

ahead as (
    {{ from_outlook_origin('bounded', ['country_code']) }}
)

select
    {{ projection_inputs() }},
    from_tfp_pp as tfp_growth_pct,
    log_growth_pct,
    {{ as_growth_pct('log_growth_pct') }} as growth_pct,
    last_target_year,
    investment_scale,
    if(has_official_investment, bounded_rate_pct, null) as investment_rate_pct,
    labour_source,
    female_participation_pct,
    women_per_worker,
    is_investment_bounded
from ({{ split_growth('ahead', ['country_code']) }})
order by country_code, year

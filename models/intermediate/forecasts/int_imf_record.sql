-- One row per economy and origin: how the IMF's spring forecasts had fared, against growth as it
-- was known at that origin.
with known as (
    select
        * rename (origin_year as known_at, year as target_year),
        avg(log_growth) over (
            partition by origin_year, country_code order by year range 4 preceding
        ) as five_year_log_growth
    from {{ ref('fct_growth_as_known') }}
),

errors as (
    select
        known.known_at,
        country_code,
        target_year,
        target_year - forecasts.origin_year as horizon_years,
        forecasts.average_growth_pct as forecast_pct,
        forecast_pct - {{ as_growth_pct('if(horizon_years = 1, log_growth, five_year_log_growth)') }} as error_pp
    from {{ ref('int_imf_forecasts') }} as forecasts
    inner join known using (country_code, target_year)
    where forecasts.measure = 'real_gdp' and forecasts.season = 'spring' and horizon_years in (1, 5)
),

five_year_errors as (
    select * from errors
    where horizon_years = 5
),

-- The IMF overshoots more where it expects more, so we measure its optimism as a share of its forecast. We count only
-- half of it, because one world boom or slump sways the record for years.
world as (
    select
        known_at,
        0.5 * median(error_pp) / nullif(median(forecast_pct), 0) as optimism_share
    from five_year_errors
    group by known_at
),

-- Adding one error of zero pulls the mean of a short record toward zero.
by_economy as (
    select
        known_at,
        country_code,
        sum({{ clip('error_pp', -4, 4) }}) filter (where known_at - target_year < 5)
        / (count(*) filter (where known_at - target_year < 5) + 1) as recent_error_pp,
        median(abs(error_pp)) as typical_miss_pp
    from errors
    where horizon_years = 1 and known_at - target_year < 10
    group by known_at, country_code
)

select
    origins.country_code,
    origins.origin_year,
    coalesce({{ clip('world.optimism_share', -0.2, 0.2) }}, 0) as optimism_share,
    -- Where the IMF was too hopeful in the last five years, it tends to stay so.
    coalesce(0.4 * (by_economy.recent_error_pp - medians.world_median), 0) as own_bias_pp,
    by_economy.typical_miss_pp
from {{ ref('int_origins') }} as origins
left join world on origins.origin_year = world.known_at
left join by_economy on origins.country_code = by_economy.country_code and origins.origin_year = by_economy.known_at
left join ({{ world_median('by_economy', 'recent_error_pp', 'known_at') }}) as medians
    on origins.origin_year = medians.known_at

-- One row per member that reads no IMF forecast, economy, origin and horizon up to 15 years: that
-- year's growth in log points, and the member's weight. A missing member's weight goes to the others.
with averages as (
    select
        method as member,
        country_code,
        origin_year,
        target_year - origin_year as horizon_years,
        horizon_years * {{ as_log_points('greatest(average_growth_pct, -99)') }} as total_growth
    from {{ ref('int_member_forecasts') }}
    where measure = 'real_gdp' and average_growth_pct is not null and horizon_years <= 15
),

-- Members forecast average growth since the origin. Two averages in a row imply the growth of the years between them.
spans as (
    select
        member,
        country_code,
        origin_year,
        lag(horizon_years, 1, 0) over by_horizon + 1 as first_horizon,
        horizon_years as last_horizon,
        (total_growth - lag(total_growth, 1, 0) over by_horizon) / (last_horizon - first_horizon + 1) as rate,
        lead(horizon_years) over by_horizon is null as is_last
    from averages
    window by_horizon as (partition by member, country_code, origin_year order by horizon_years)
),

-- A member that reaches five years goes on at the mean of its last five rates.
years as (
    select
        member,
        country_code,
        origin_year,
        unnest(generate_series(first_horizon, if(is_last and last_horizon >= 5, 15, last_horizon))) as horizon_years,
        last_horizon,
        rate,
        avg(rate) over (partition by member, country_code, origin_year order by last_horizon rows 4 preceding)
            as late_rate
    from spans
),

-- Differences between averages are noisy, especially far ahead. So each year's growth is a mean of up to seven years.
smoothed as (
    select
        member,
        country_code,
        origin_year,
        horizon_years,
        avg(if(horizon_years > last_horizon, late_rate, rate)) over (
            partition by member, country_code, origin_year order by horizon_years
            rows between least((horizon_years - 1) // 2, 3) preceding and least((horizon_years - 1) // 2, 3) following  -- noqa: PRS, LT05
        ) as log_growth
    from years
)

select
    smoothed.* replace (round(smoothed.log_growth, 9) as log_growth),
    weights.weight / sum(weights.weight) over (partition by country_code, origin_year, horizon_years) as weight
from smoothed
asof join {{ ref('member_weights') }} as weights
    on smoothed.member = weights.member and smoothed.horizon_years >= weights.from_horizon
where weights.weight > 0

-- One row per combination, economy, origin and horizon: growth in log points. Live paths run on to 2075.
{%- set last_blended = last_blended_horizon() %}
with blends as (
    select
        unnest(['combined_history', 'combined']) as method,
        country_code,
        origin_year,
        horizon_years,
        unnest([combined_history_log_growth, combined_log_growth]) as log_growth
    from {{ ref('int_blends') }}
),

anchors as materialized (
    select * from {{ ref('int_long_run_anchors') }}
),

-- After year 10, growth per worker closes half of its distance to the anchor every eight years.
years as (
    select * from blends
    union all
    select
        blends.method,
        later.country_code,
        later.origin_year,
        later.horizon_years,
        later.workforce_log_growth + later.anchor_log_growth
        + (blends.log_growth - anchors.workforce_log_growth - anchors.anchor_log_growth)
        * 0.5 ** ((later.horizon_years - {{ last_blended }}) / 8) as log_growth
    from blends
    inner join anchors using (country_code, origin_year, horizon_years)
    inner join anchors as later
        on blends.country_code = later.country_code and blends.origin_year = later.origin_year
    where later.horizon_years > {{ last_blended }}
),

unbroken as (
    select * from years
    where log_growth is not null
    qualify count(*) over (partition by method, country_code, origin_year order by horizon_years) = horizon_years
)

select
    -- Rounded, so that the order in which threads add leaves no trace.
    * replace (round(log_growth, 9) as log_growth),
    -- The outlook uses `combined` wherever the IMF has a forecast.
    rank() over (partition by country_code, origin_year order by method = 'combined' desc) = 1 as is_headline
from unbroken
order by all

-- One row per economy, origin and horizon from year 10: the growth per worker toward which its forecast
-- moves, in log points. It is the frontier's pace, plus a catch-up that shrinks as the income gap closes.
{{ config(materialized='view') }}
{%- set last_blended = last_blended_horizon() %}

with first_decade as (
    select
        blends.country_code,
        blends.origin_year,
        sum(blends.combined_history_log_growth - demography.population_log_growth) as growth_per_head
    from {{ ref('int_blends') }} as blends
    inner join {{ ref('int_demography_paths') }} as demography
        on
            blends.country_code = demography.country_code and blends.origin_year = demography.origin_year
            and blends.origin_year + blends.horizon_years = demography.year
    group by all
),

starts as (
    select
        country_code,
        origin_year,
        -- The user's pace is a view of the future, so it leaves the backtest alone.
        coalesce(
            if(origins.is_live, {{ as_log_points('settings.frontier_growth_pct') }}, null), standings.frontier_growth
        ) as frontier_log_growth,
        standings.income_gap - (first_decade.growth_per_head - {{ last_blended }} * standings.frontier_growth) / 100
            as gap_left,
        -- Per cent of the gap that closes each year. An economy that has been catching up keeps doing so.
        {{ clip('0.4 + 0.15 * standings.lead_pp', 0, 1) }} as catch_up_rate_pct
    from {{ ref('int_long_run_standings') }} as standings
    inner join first_decade using (country_code, origin_year)
    inner join {{ ref('int_origins') }} as origins using (country_code, origin_year)
    cross join {{ ref('int_settings') }} as settings
)

select
    country_code,
    origin_year,
    demography.year - origin_year as horizon_years,
    starts.frontier_log_growth,
    starts.catch_up_rate_pct * {{ clip('starts.gap_left', 0, 3) }}
    * exp(-starts.catch_up_rate_pct / 100 * (horizon_years - {{ last_blended }})) as catch_up_pp,
    round(starts.frontier_log_growth + catch_up_pp, 9) as anchor_log_growth,
    {{ workforce_growth('demography.working_age_log_growth') }} as workforce_log_growth
from starts
inner join {{ ref('int_demography_paths') }} as demography using (country_code, origin_year)
where horizon_years >= {{ last_blended }}

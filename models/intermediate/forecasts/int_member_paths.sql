-- One row per member of the combination, economy, origin and horizon: that year's growth in log
-- points, as the member's averages imply it.
with averages as (
    select
        method as member,
        country_code,
        origin_year,
        target_year - origin_year as horizon_years,
        average_growth_pct
    from {{ ref('int_member_forecasts') }}
    where
        measure = 'real_gdp' and method != 'imf_weo' and average_growth_pct is not null
        -- Further out no member has a record, and analogues run thin.
        and horizon_years <= 15
        and method in (select member from {{ ref('member_weights') }})
    union all
    select
        'imf_weo' as member,
        country_code,
        origin_year,
        horizon_years,
        average_growth_pct - bias_pp as average_growth_pct
    from {{ ref('int_imf_paths') }}
),

-- Each average covers the years since the one before it. A member that reaches five years holds its
-- late rate from there on, so that its weight can fade with no kink.
spans as (
    select
        *,
        horizon_years * {{ as_log_points('greatest(average_growth_pct, -99)') }} as cumulative,
        lag(horizon_years, 1, 0) over by_horizon as previous_horizon,
        (cumulative - lag(cumulative, 1, 0) over by_horizon) / (horizon_years - previous_horizon) as rate,
        lead(horizon_years) over by_horizon is null and horizon_years >= 5 as is_held
    from averages
    window by_horizon as (partition by member, country_code, origin_year order by horizon_years)
),

years as (
    select
        member,
        country_code,
        origin_year,
        unnest(generate_series(
            spans.previous_horizon + 1,
            if(spans.is_held, origins.last_target_year - origin_year, spans.horizon_years)
        )) as horizon_years,
        spans.horizon_years as span_end,
        spans.rate,
        if(member = 'imf_weo', spans.rate, avg(spans.rate) over (
            partition by member, country_code, origin_year order by spans.horizon_years rows 4 preceding
        )) as late_rate
    from spans
    inner join {{ ref('int_origins') }} as origins using (country_code, origin_year)
),

-- Differences between averages are noisy, and more so far out. No window reaches ahead past year
-- 15, where past origins end, so a live forecast is the one that the backtest will score.
windows as (
    select
        *,
        if(member = 'imf_weo', 0, least((horizon_years - 1) // 2, 3)) as reach
    from years
)

select
    member,
    country_code,
    origin_year,
    horizon_years,
    avg(if(horizon_years > span_end, late_rate, rate)) over (
        partition by member, country_code, origin_year order by horizon_years
        rows between reach preceding and least(reach, greatest(15 - horizon_years, 0)) following  -- noqa: PRS
    ) as log_growth
from windows

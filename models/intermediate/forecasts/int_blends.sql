-- One row per economy, origin and horizon up to 10 years: the two combinations and their terms, in log
-- points. The IMF's are null where it has no forecast from that origin.
with history as (
    select
        country_code,
        origin_year,
        horizon_years,
        sum(weight * log_growth) as history_log_growth,
        sum(weight * log_growth ** 2) - history_log_growth ** 2 as history_variance
    from {{ ref('int_member_paths') }}
    where horizon_years <= {{ last_blended_horizon() }}
    group by country_code, origin_year, horizon_years
),

imf as (
    select
        *,
        log_growth - optimism_pp - own_bias_pp - history_log_growth as gap_pp,
        -- The IMF knows of something that history can't show, such as an oil field that opens.
        max(abs(log_growth - history_log_growth)) over (partition by country_code, origin_year) > 10
            as has_foreseen_break
    from {{ ref('int_imf_paths') }}
    inner join history using (country_code, origin_year, horizon_years)
    left join {{ ref('int_imf_revisions') }} using (country_code, edition)
),

-- After the IMF's last year, we keep its gap to our history-only path, so that its weight can fade with no kink. If
-- the IMF forecast five years, up to three points of the gap are kept. The rest shrinks by 40% a year.
extended as (
    select
        history.*,
        history.horizon_years - imf.horizon_years as years_past_imf,
        imf.imf_horizon_years + years_past_imf as imf_horizon,
        imf.has_foreseen_break,
        -- Forecasters react too little to news, so a part of the latest revision is still to come.
        0.2 * coalesce(imf.revision_pp, 0) * 0.7 ** (imf_horizon - 1) as news_pp,
        if(years_past_imf = 0, imf.log_growth, null) as imf_log_growth,
        if(years_past_imf = 0, imf.optimism_pp, null) as optimism_pp,
        if(years_past_imf = 0, imf.own_bias_pp, null) as own_bias_pp,
        if(imf.imf_horizon_years >= 5, {{ clip('imf.gap_pp', -3, 3) }}, 0) as lasting_gap_pp,
        lasting_gap_pp + (imf.gap_pp - lasting_gap_pp) * 0.6 ** years_past_imf as imf_gap_pp
    from history
    asof left join imf
        on
            history.country_code = imf.country_code and history.origin_year = imf.origin_year
            and history.horizon_years >= imf.horizon_years
),

imf_weights as (
    select * from {{ ref('member_weights') }}
    where member = 'imf_weo'
)

select
    extended.* exclude (years_past_imf, imf_horizon, lasting_gap_pp),
    if(has_foreseen_break and years_past_imf = 0, greatest(imf_weights.weight, 0.75), imf_weights.weight)
        as imf_weight,
    -- Overheating slows growth in full up to year 5, then fades to nothing by year 10.
    coalesce(overheating.growth_effect_pp, 0) * {{ phase_in('horizon_years') }}
    * {{ clip('(10 - horizon_years) / 5', 0, 1) }} as overheating_pp,
    coalesce(exports.exports_pp, 0) as exports_pp,
    -- Rounded, so that the order in which threads add leaves no trace.
    round(history_log_growth + overheating_pp + coalesce(exports.exports_pp, 0), 9) as combined_history_log_growth,
    round(combined_history_log_growth + imf_weight * imf_gap_pp + news_pp, 9) as combined_log_growth
from extended
asof left join imf_weights on extended.imf_horizon >= imf_weights.from_horizon
left join {{ ref('int_export_signals') }} as exports
    on extended.country_code = exports.country_code and extended.origin_year = exports.origin_year
left join {{ ref('fct_overheating') }} as overheating
    on extended.country_code = overheating.country_code and extended.origin_year = overheating.year

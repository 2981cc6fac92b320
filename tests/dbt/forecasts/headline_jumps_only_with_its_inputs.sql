-- From one year to the next, the headline may move as much as the IMF's path or the history-only one
-- does. It may also close part of its gap to the latter, but not all at once. Breaks end abruptly.
-- Planted fault: update int_headline_forecasts set prior_growth_pct = prior_growth_pct + 2
-- where country_code = 'KEN' and horizon_years = 7
with paths as (
    select
        country_code,
        target_year,
        headline.has_foreseen_break and headline.imf_growth_pct is null as is_after_break,
        {{ as_log_points('headline.prior_growth_pct') }} as ours,
        {{ as_log_points('headline.imf_growth_pct') }} as imf,
        {{ as_log_points('history.growth_pct') }} as history_only
    from {{ ref('int_headline_forecasts') }} as headline
    inner join {{ ref('int_combined_forecasts') }} as history using (country_code, target_year)
    where history.method = 'combined_history' and history.origin_year = headline.published_origin_year
)

select
    country_code,
    target_year,
    abs(ours - lag(ours) over by_year) as jump_pp,
    greatest(abs(imf - lag(imf) over by_year), abs(history_only - lag(history_only) over by_year)) as input_jump_pp,
    abs(lag(ours - history_only) over by_year) as gap_pp
from paths
window by_year as (partition by country_code order by target_year)
qualify jump_pp > input_jump_pp + 0.6 * gap_pp + 0.75 and not is_after_break

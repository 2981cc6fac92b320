-- One row per combination, economy, target year and member, at the live origin and the one before.
with blends as (
    select blends.*
    from {{ ref('int_blends') }} as blends
    inner join {{ ref('int_countries') }} as countries using (country_code)
    where blends.origin_year >= countries.live_origin_year - 1
),

terms as (
    select
        blends.*,
        paths.member,
        unnest(['combined_history', 'combined']) as method,
        paths.weight * unnest([1, 1 - blends.imf_weight]) as weight,
        paths.log_growth
    from blends
    inner join {{ ref('int_member_paths') }} as paths using (country_code, origin_year, horizon_years)
    union all
    select
        *,
        'imf_weo' as member,
        'combined' as method,
        imf_weight as weight,
        history_log_growth + imf_gap_pp as log_growth
    from blends
)

select
    method,
    country_code,
    origin_year,
    origin_year + horizon_years as target_year,
    member,
    weight,
    log_growth + overheating_pp + exports_pp + if(method = 'combined', terms.news_pp, 0) as member_log_growth_pct,
    overheating_pp,
    exports_pp,
    if(method = 'combined', terms.news_pp, 0) as news_pp
from terms
inner join {{ ref('int_origins') }} as origins using (country_code, origin_year)
where weight > 0 and target_year <= origins.last_target_year
order by all

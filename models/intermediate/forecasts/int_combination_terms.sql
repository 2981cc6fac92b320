-- One row per member, economy, origin and horizon, with its weight in each combination. The weights
-- of members that have no forecast go to the others.
with weighted as (
    select
        paths.*,
        weights.weight,
        paths.member = 'imf_weo' as is_imf
    from {{ ref('int_member_paths') }} as paths
    asof join {{ ref('member_weights') }} as weights
        on paths.member = weights.member and paths.horizon_years >= weights.from_horizon
    where weights.weight > 0
),

totals as (
    select
        country_code,
        origin_year,
        horizon_years,
        sum(weight) filter (where not is_imf) as history_total,
        coalesce(sum(weight) filter (where is_imf), 0) as imf_share,
        max(imf_share) over (partition by country_code, origin_year) > 0 as has_imf
    from weighted
    group by country_code, origin_year, horizon_years
)

select
    member,
    country_code,
    origin_year,
    horizon_years,
    log_growth,
    if(is_imf, null, weight / history_total) as combined_history,
    if(has_imf, if(is_imf, imf_share, (1 - imf_share) * combined_history), null) as combined
from weighted
inner join totals using (country_code, origin_year, horizon_years)
where history_total > 0

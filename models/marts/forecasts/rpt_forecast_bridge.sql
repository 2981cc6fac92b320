-- One row per combination, economy and member: its part in the change, since the origin before, of
-- the forecast for the same five years. A member counts by its distance from the old forecast, so a
-- change of weight alone moves nothing.
with terms as (
    select
        weights.*,
        countries.live_origin_year,
        weights.origin_year = countries.live_origin_year as is_live
    from {{ ref('fct_member_weights') }} as weights
    inner join {{ ref('dim_countries') }} as countries using (country_code)
    where weights.target_year - countries.live_origin_year between 1 and 5
),

totals as (
    select
        method,
        country_code,
        sum(weight * member_log_growth_pct) filter (where not is_live) / 5 as previous_log_growth_pct,
        sum(weight * member_log_growth_pct) filter (where is_live) / 5 as log_growth_pct
    from terms
    group by all
    having count(distinct target_year) filter (where not is_live) = 5 and bool_or(is_live)
)

select
    method,
    country_code,
    terms.live_origin_year as origin_year,
    terms.member,
    totals.previous_log_growth_pct,
    totals.log_growth_pct,
    sum(if(is_live, 1, -1) * weight * (member_log_growth_pct - previous_log_growth_pct)) / 5 as change_pp
from terms
inner join totals using (method, country_code)
group by all
order by all

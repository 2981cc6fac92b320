-- Today's paths, for every economy. One odd economy in a user's data must not block every table, so only
-- our own tests make this an error.
{{ config(severity='warn') }}

-- Planted fault: update int_model_paths set log_growth = log_growth + 1
-- where country_code = 'KEN' and horizon_years > 10
-- Planted fault: update int_model_paths set log_growth = log_growth + 0.2 * greatest(horizon_years - 10, 0)
-- where country_code = 'USA'
-- Planted fault: update int_model_paths set log_growth = log_growth + 2
-- where country_code = 'KEN' and horizon_years > 5
with paths as (
    select
        paths.method,
        country_code,
        paths.horizon_years,
        anchors.anchor_log_growth,
        paths.log_growth - demography.population_log_growth as per_head,
        paths.log_growth - anchors.workforce_log_growth as per_worker,
        abs(per_worker - anchors.anchor_log_growth) as distance_pp
    from {{ ref('int_model_paths') }} as paths
    inner join {{ ref('int_origins') }} as origins using (country_code, origin_year)
    inner join {{ ref('int_demography_paths') }} as demography using (country_code, origin_year)
    left join {{ ref('int_long_run_anchors') }} as anchors using (country_code, origin_year, horizon_years)
    where origins.is_live and demography.year = origin_year + paths.horizon_years
)

select
    method,
    country_code,
    horizon_years,
    case
        -- The trees and overheating fade out in these years. Another test covers the end of the IMF's path.
        when
            method = 'combined_history' and horizon_years between 6 and 10
            and abs(per_head - lag(per_head) over by_year) > 1
            then 'jumps as a term fades'
        when abs(per_worker - lag(per_worker) over by_year) > 0.5 then 'jumps in the long run'
        when distance_pp > lag(distance_pp) over by_year + 1e-6 then 'moves away from its anchor'
        when horizon_years >= 25 and distance_pp > 1.5 then 'stays far from its anchor'
        when anchor_log_growth not between 0 and 8 then 'has an anchor that no economy has kept to'
    end as fault
from paths
window by_year as (partition by method, country_code order by horizon_years)
qualify fault is not null

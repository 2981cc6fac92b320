-- A collapse or a boom in the trend window must not set a path's start, or carry on for decades.
with history as (
    select
        country_code,
        year as origin_year,
        min(real_gdp_growth_pct) over decade as slowest_pct,
        max(real_gdp_growth_pct) over decade as fastest_pct
    from {{ ref('fct_country_years') }}
    window decade as (partition by country_code order by year range 9 preceding)
),

paths as (
    select
        *,
        year - origin_year as years_ahead,
        -- The UN's yearly path has real steps, such as the return of refugees.
        log_growth_pct - from_labour_pp as before_labour_pct,
        before_labour_pct - lag(before_labour_pct) over (partition by scenario, country_code order by year) as step_pp
    from {{ ref('int_projection_paths') }}
    inner join history using (country_code, origin_year)
    where run = 'live' and years_ahead <= 25
)

select
    scenario,
    country_code,
    year,
    growth_pct,
    case
        when not coalesce(isfinite(growth_pct), false) then 'not a number'
        when years_ahead = 1 and growth_pct not between least(slowest_pct, 0) - 5 and greatest(fastest_pct, 0) + 5
            then 'jumps at its start'
        when abs(step_pp) > 4 then 'jumps on the way'
        when years_ahead >= 15 and growth_pct not between -6 and 12 then 'runs away'
    end as fault
from paths
where fault is not null

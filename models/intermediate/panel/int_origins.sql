-- One row per economy and year from which forecasts are made, with the last year they reach.
with years as (
    select
        country_code,
        year as origin_year,
        last_own_year,
        year = max(year) over economy as is_live,
        bool_or(not is_extended) over economy as has_pwt_data
    from {{ ref('int_panel_years') }}
    window economy as (partition by country_code)
),

ends as (
    select
        case
            when end_year < usual_origin_year + 5
                then error('The setting end_year must be at least five years after ' || usual_origin_year)
            else coalesce(end_year, greatest(2050, usual_origin_year + 15))
        end as end_year
    from {{ ref('int_settings') }}
    cross join (select {{ usual_live_origin(ref('int_countries')) }} as usual_origin_year)
)

select
    years.country_code,
    years.origin_year,
    years.is_live,
    -- Five years must be left after any newer figure that a user may give.
    if(years.is_live, greatest(ends.end_year, years.last_own_year + 5), years.origin_year + 15) as last_target_year
from years
cross join ends
-- Outside PWT, the panel is the newest WEO's revised history, from which no past forecast may start.
where years.is_live or (years.has_pwt_data and years.origin_year >= {{ first_origin_year() }})

-- One row per economy and year from which forecasts are made, with the last year they reach.
with years as (
    select
        country_code,
        year as origin_year,
        year = max(year) over (partition by country_code) as is_live,
        max(year) over () as latest_origin_year
    from {{ ref('int_panel_years') }}
)

select
    years.country_code,
    years.origin_year,
    years.is_live,
    case
        when not years.is_live then years.origin_year + 15
        when settings.end_year < years.latest_origin_year + 5
            then error('The setting end_year must be at least five years after ' || years.latest_origin_year)
        else coalesce(settings.end_year, greatest(2040, years.latest_origin_year + 15))
    end as last_target_year
from years
cross join {{ ref('int_settings') }} as settings
where years.origin_year >= 1980 or years.is_live

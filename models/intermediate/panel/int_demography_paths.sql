-- One row per economy, origin and later year: growth of population and of those aged 15 to 64, in log points.
with panel as (
    select
        country_code,
        year as origin_year,
        {{ log_growth('population_millions') }} as population_growth
    from {{ ref('int_country_years') }}
),

recent as (
    select
        country_code,
        origin_year,
        median(population_growth) over (partition by country_code order by origin_year range 9 preceding)
            as usual_growth
    from panel
),

origins as (
    select
        *,
        greatest(
            last_target_year, if(is_live, {{ last_target_search_year() }}, origin_year + {{ last_tested_horizon() }})
        ) as last_path_year
    from {{ ref('int_origins') }}
    left join recent using (country_code, origin_year)
),

years as (
    {{ population_years('origins', follows_un_path()) }}
),

totals as (
    select
        known_to_year,
        country_code,
        year,
        sum(population_thousands) as people,
        sum(population_thousands) filter (is_working_age) as working_age
    from {{ ref('int_population_paths') }}
    group by all
),

growth as (
    select
        known_to_year,
        country_code,
        year,
        {{ log_growth('people', 'known_to_year, country_code') }} as population_growth,
        {{ log_growth('working_age', 'known_to_year, country_code') }} as working_age_growth
    from totals
)

select
    years.country_code,
    years.origin_year,
    years.year,
    -- Rounded, so that the order in which threads add leaves no trace.
    round(coalesce(population_growth, {{ lasting_population_growth('usual_growth') }}, 0), 9) as population_log_growth,
    round(coalesce(working_age_growth, population_log_growth), 9) as working_age_log_growth
from years
left join growth
    on
        years.country_code = growth.country_code and years.year = growth.year
        and years.known_to_year is not distinct from growth.known_to_year
where years.year > years.origin_year

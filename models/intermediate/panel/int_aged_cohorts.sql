-- One row per known_to_year, economy, sex, five-year cohort and fifth year. It is the population of known_to_year,
-- aged forward using only the changes seen by that year.
with population as (
    {{ un_cohorts() }}
),

last_origins as (
    select
        country_code,
        max(origin_year) as last_origin_year,
        max(last_target_year) as last_target_year
    from {{ ref('int_origins') }}
    where not {{ follows_un_path() }}
    group by all
),

-- A cohort's change over five years is its survival and net migration together. For the youngest
-- group it is the change in births.
cohort_changes as (
    select
        later.*,
        ln(later.population_thousands / earlier.population_thousands) as log_change
    from population as later
    inner join population as earlier
        on
            later.country_code = earlier.country_code and later.sex = earlier.sex
            and later.year - 5 = earlier.year and greatest(later.age_from - 5, 0) = earlier.age_from
    inner join last_origins on later.country_code = last_origins.country_code
    where later.year between 1970 and last_origins.last_origin_year
),

-- The median of three periods, so that one war or wave of migration is not repeated for ever.
usual_changes as (
    select
        *,
        median(log_change) over (
            partition by country_code, sex, age_from, year % 5 order by year rows 2 preceding
        ) as usual_change
    from cohort_changes
    qualify year >= 1980
),

bases as (
    select
        country_code,
        sex,
        year as known_to_year,
        list(population_thousands order by age_from) as cohorts,
        list(usual_change order by age_from) as changes
    from usual_changes
    group by all
),

-- Cohort `place` (1 is ages 0-4) was `step` places younger in the base year, or not yet born.
aged as (
    select
        bases.known_to_year,
        bases.country_code,
        bases.sex,
        5 * (places.place - 1) as age_from,
        bases.known_to_year + 5 * steps.step as year,
        greatest(places.place - steps.step, 1) as first_place,
        bases.cohorts[first_place] * exp(
            coalesce(list_sum(bases.changes[first_place + 1:places.place]), 0)
            + greatest(steps.step - places.place + 1, 0) * bases.changes[1]
        ) as population_thousands
    from bases
    inner join last_origins using (country_code)
    cross join range(0, 30) as steps (step)
    cross join range(1, 22) as places (place)
    where
        places.place <= len(bases.cohorts)
        -- Far enough for every origin that starts from this year, and one point more for the curve.
        and 5 * steps.step <= 10 + greatest(
            {{ last_tested_horizon() }},
            if(
                bases.known_to_year + 5 > last_origins.last_origin_year,
                last_origins.last_target_year - bases.known_to_year, 0
            )
        )
)

select * exclude (first_place) from aged

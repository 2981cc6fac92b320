-- One row per known_to_year, economy, sex, age group and year. Where known_to_year is null the path
-- is the UN's own; otherwise it is that year's population, aged forward by what had been seen by then.
with population as (
    select
        country_code,
        year,
        sex,
        age_from // 5 * 5 as age_from,
        -- The oldest cohorts of small economies can be empty.
        greatest(sum(population_thousands), 0.001) as population_thousands
    from {{ ref('int_population_by_age') }}
    where country_code in (select runs.country_code from {{ ref('int_projection_runs') }} as runs)
    group by all
),

last_origins as (
    select
        country_code,
        max(origin_year) as last_origin_year,
        max(last_path_year) as last_path_year
    from {{ ref('int_projection_runs') }}
    where run = 'backtest'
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
    qualify year > 1985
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

-- Cohort `place` (1 is ages 0-4) was `steps` places younger in the base year, or not yet born.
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
        and 5 * steps.step <= case
            when bases.known_to_year + 5 > last_origins.last_origin_year
                then greatest(last_origins.last_path_year - bases.known_to_year + 10, 25)
            else 25
        end
),

knots as (
    select
        known_to_year,
        country_code,
        sex,
        case
            when age_from < 15 then '0-14'
            when age_from < 25 then '15-24'
            when age_from < 55 then '25-54'
            when age_from < 65 then '55-64'
            else '65+'
        end as age_group,
        year,
        ln(sum(population_thousands)) as log_size
    from (
        select * from aged
        union all by name
        select * from population
        where year >= (
            select min(runs.origin_year) - 10 from {{ ref('int_projection_runs') }} as runs
            where runs.run != 'backtest'
        )
    )
    group by all
),

segments as (
    select
        *,
        lead(year) over path - year as span,
        lead(log_size) over path - log_size as rise,
        coalesce(
            (lead(log_size) over path - lag(log_size) over path) / (lead(year) over path - lag(year) over path),
            (lead(log_size) over path - log_size) / (lead(year) over path - year),
            (log_size - lag(log_size) over path) / (year - lag(year) over path)
        ) as slope
    from knots
    window path as (partition by known_to_year, country_code, sex, age_group order by year)
),

years as (
    select
        *,
        lead(slope) over (partition by known_to_year, country_code, sex, age_group order by year) as next_slope,
        unnest(range(coalesce(span, 1))) as years_on
    from segments
),

-- A cubic through the points: straight lines would make growth jump every fifth year.
curves as (
    select
        *,
        years_on / span as t,
        t * t * (3 - 2 * t) * rise + span * t * (1 - t) * ((1 - t) * slope - t * next_slope) as log_gain
    from years
)

select
    known_to_year::integer as known_to_year,
    country_code,
    sex,
    age_group,
    (year + years_on)::integer as year,
    exp(log_size + coalesce(log_gain, 0)) as population_thousands
from curves

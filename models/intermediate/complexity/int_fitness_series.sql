-- One row per economy and year: the first series that is long and wide enough for SPS, which
-- learns from other economies' past moves.
{% set fewest_economies = 20 %}
{% set fewest_years = 10 %}

with wide_years as (
    select
        preference,
        fitness_source,
        year
    from {{ ref('int_fitness_candidates') }}
    group by all
    having count(*) >= {{ fewest_economies }}
),

long_enough as (
    select preference from wide_years
    group by preference
    -- An early last_data_year shortens the bundled series too.
    having count(*) >= least(
        {{ fewest_years }},
        (
            select count(*) from wide_years as bundled
            where bundled.fitness_source = 'bundled'
        )
    )
)

select * exclude (preference)
from {{ ref('int_fitness_candidates') }}
qualify preference = coalesce(
    (select min(long_enough.preference) from long_enough), min(preference) over ()
)

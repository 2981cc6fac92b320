-- One row per known_to_year, economy, sex, age group and year: a curve through the five-yearly points.
-- Where known_to_year is null the points are the UN's own; otherwise they are aged forward from that year.
with cohorts as (
    select * from {{ ref('int_aged_cohorts') }}
    union all by name
    select * from ({{ un_cohorts() }})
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
    from cohorts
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
    age_group in ('15-24', '25-54', '55-64') as is_working_age,
    (year + years_on)::integer as year,
    exp(log_size + coalesce(log_gain, 0)) as population_thousands
from curves

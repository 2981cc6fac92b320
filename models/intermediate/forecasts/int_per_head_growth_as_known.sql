-- One row per origin, economy and year up to it. Population is as revised since.
with populations as (
    select
        country_code,
        year,
        {{ log_growth('population_millions') }} as population_growth
    from {{ ref('int_country_years') }}
)

select
    known.origin_year,
    country_code,
    year,
    round(known.log_growth - populations.population_growth, 9) as log_growth
from {{ ref('fct_growth_as_known') }} as known
inner join populations using (country_code, year)
where populations.population_growth is not null
order by all

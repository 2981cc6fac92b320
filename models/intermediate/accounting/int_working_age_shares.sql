-- One row per economy and year: the share of people aged 15 to 64. It interpolates between the UN's
-- years, so it describes the past and must not feed a forecast.
with un_years as (
    select
        country_code,
        year,
        ln(
            sum(population_thousands) filter (where age_from between 15 and 64)
            / sum(population_thousands)
        ) as log_share
    from {{ ref('int_population_by_age') }}
    where {{ known_by_cutoff('year') }} and population_thousands > 0
    group by all
),

-- Past the last of the UN's years that may be read, the last slope goes on.
slopes as (
    select
        *,
        coalesce(
            (lead(log_share) over by_year - log_share) / (lead(year) over by_year - year),
            (log_share - lag(log_share) over by_year) / (year - lag(year) over by_year)
        ) as slope
    from un_years
    window by_year as (partition by country_code order by year)
),

years as (
    select distinct
        country_code,
        year
    from {{ ref('int_panels') }}
)

select
    years.country_code,
    years.year,
    100 * exp(slopes.log_share + slopes.slope * (years.year - slopes.year)) as working_age_share_pct,
    years.year > slopes.year as is_interpolated
from years
asof join slopes on years.country_code = slopes.country_code and years.year >= slopes.year
union all
select
    country_code,
    year,
    value as working_age_share_pct,
    false as is_interpolated
from {{ ref('int_indicators') }}
where
    indicator = 'SP.POP.1564.TO.ZS'
    and country_code not in (select un_years.country_code from un_years)

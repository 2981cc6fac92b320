-- One row per origin, economy and each of its last twenty years: growth of GDP and of GDP per worker as
-- known at the origin, in log points.
{{ config(materialized='view') }}

with ages as (
    select
        country_code,
        year,
        100 * ln(nullif(working_share, 0) / nullif(lag(working_share) over by_year, 0))
        / (year - lag(year) over by_year) as share_growth
    from {{ ref('int_age_shares') }}
    window by_year as (partition by country_code order by year)
),

years as (
    select
        origin_year,
        country_code,
        year,
        gdp.log_growth,
        gdp.log_growth - per_head.log_growth as population_growth,
        -- The UN's figures are five years apart. A year uses its own five-year period if that had ended by the
        -- origin.
        least(year + 4, origin_year) as last_age_year
    from {{ ref('fct_growth_as_known') }} as gdp
    inner join {{ ref('int_per_head_growth_as_known') }} as per_head using (origin_year, country_code, year)
    where origin_year - year < 20
)

select
    years.origin_year,
    years.country_code,
    years.year,
    years.log_growth,
    years.log_growth - {{ workforce_growth('population_growth + coalesce(share_growth, 0)') }} as worker_growth
from years
asof left join ages on years.country_code = ages.country_code and years.last_age_year >= ages.year

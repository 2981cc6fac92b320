-- One row per economy and year: its recent growth per head beside the median economy's, as known in
-- that year. Extremes are clipped, so that a war or an oil find does not set a trend.
with per_head as (
    select * from {{ ref('int_per_head_growth_as_known') }}
    -- For years before the first origin, we use growth as it was known at that origin.
    where origin_year - year <= 10 or origin_year = {{ first_origin_year() }}
),

leads as (
    select
        origin_year,
        country_code,
        year,
        log_growth - world_median as lead_over_world,
        {{ clip('lead_over_world', -8, 8) }} as growth_1y
    from per_head
    inner join ({{ world_median('per_head', 'log_growth', within='origin_year') }}) using (origin_year, year)
),

swings as (
    select
        *,
        abs(lead_over_world - {{ year_before('lead_over_world', 'origin_year, country_code') }}) as swing
    from leads
)

select
    country_code,
    year,
    growth_1y,
    avg(growth_1y) over five_years as growth_5y,
    avg(growth_1y) over ten_years as growth_10y,
    ln(0.5 + avg(swing) over ten_years) as volatility
from swings
window
    five_years as (partition by origin_year, country_code order by year range 4 preceding),
    ten_years as (partition by origin_year, country_code order by year range 9 preceding)
qualify origin_year = greatest(year, {{ first_origin_year() }}) and growth_5y is not null

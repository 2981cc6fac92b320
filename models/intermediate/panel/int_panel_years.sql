-- One row per economy and year of published data. These are the years with levels, and then the unbroken run of later
-- years that have a growth rate.
with base as (
    select * from {{ ref('int_base_panel') }}
),

base_ends as (
    select
        country_code,
        max(year) as last_base_year
    from base
    group by country_code
),

published as (
    select * from {{ ref('int_recent_growth') }}
    where series = 'real_gdp_musd'
),

known_years as (
    select * from published
    union all by name
    select * from base
),

-- The WEO's history ends in the year before its newest edition, where its forecasts start.
-- Without a WEO as recent as PWT, WDI sets the end.
ends as (
    select
        max(year) filter (where source = 'pwt') as last_pwt_year,
        max(year) filter (where source = 'weo') as last_weo_year,
        if(last_weo_year >= last_pwt_year, last_weo_year, max(year)) as last_published_year,
        -- Later than this, a figure can only be a forecast.
        greatest(last_published_year + 1, last_pwt_year + 3) as last_own_year
    from known_years
),

following as (
    select
        country_code,
        year,
        published.source
    from published
    inner join base_ends using (country_code)
    cross join ends
    where year > last_base_year and year <= ends.last_published_year
    qualify year - last_base_year = row_number() over (partition by country_code order by year)
),

years as (
    select
        country_code,
        year,
        source,
        false as is_past_base
    from base
    union all
    select
        *,
        true as is_past_base
    from following
)

select
    country_code,
    year,
    source != 'pwt' as is_extended,
    is_past_base,
    source as growth_source,
    ends.last_own_year
from years
cross join ends
-- Outside PWT, an economy whose five-year outlook would lie wholly in the past gets none.
qualify bool_or(not is_extended or year + 5 > ends.last_published_year) over (partition by country_code)

-- One row per economy and year of the panel: PWT's years, then up to three that follow unbroken.
with pwt as (
    select * from {{ ref('int_pwt') }}
),

growth as (
    select * from {{ ref('int_recent_growth') }}
    where series = 'real_gdp_musd'
),

pwt_ends as (
    select
        country_code,
        max(year) as last_pwt_year
    from pwt
    group by country_code
),

-- The WEO's history ends in the year before its newest edition. Without one, WDI sets the end.
publishers_end as (
    select
        coalesce(
            max(year) filter (where source = 'weo'), max(year) filter (where source = 'wdi')
        ) as last_published_year
    from growth
),

own_ends as (
    select
        country_code,
        max(year) as last_own_year
    from growth
    where source = 'own_figures'
    group by country_code
),

extension as (
    select
        country_code,
        growth.year,
        growth.source
    from growth
    inner join pwt_ends using (country_code)
    left join own_ends using (country_code)
    cross join publishers_end
    where
        growth.year - pwt_ends.last_pwt_year between 1 and 3
        and growth.year <= greatest(publishers_end.last_published_year, own_ends.last_own_year)
    qualify
        growth.year - pwt_ends.last_pwt_year
        = row_number() over (partition by country_code order by growth.year)
)

select
    country_code,
    year,
    false as is_extended,
    if(growth.source = 'own_figures', growth.source, 'pwt') as growth_source
from pwt
left join growth using (country_code, year)
union all
select
    country_code,
    year,
    true as is_extended,
    source as growth_source
from extension

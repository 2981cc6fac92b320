-- One row per economy and year: real GDP growth as users know it. Own figures come first, then the
-- WEO, then the panel. PWT splices some rebasings into its growth, which no official record has.
with weo as (
    select * from {{ ref('int_indicators') }}
    where source = 'weo' and indicator = 'NGDP_RPCH' and value > -100
),

own as (
    select distinct
        country_code,
        year
    from {{ ref('int_own_figures') }}
    where indicator = 'real_gdp_growth_pct'
)

select
    country_code,
    year,
    if(own.year is null and weo.year is not null, weo.value, panel.real_gdp_growth_pct) as growth_pct,
    if(own.year is null, coalesce(weo.source, panel.growth_source), 'own_figures') as source
from {{ ref('int_country_years') }} as panel
left join own using (country_code, year)
left join weo using (country_code, year)
where panel.real_gdp_growth_pct is not null

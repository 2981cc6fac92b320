-- One row per origin, economy and year up to that origin: real GDP growth as it was known then. It comes from the
-- latest WEO up to the next spring, or else from the panel. From its live origin on, an economy has its official
-- series.
with origins as (
    select distinct origin_year from {{ ref('int_origins') }}
),

editions as (
    select
        country_code,
        year,
        -- The first origin that can read the edition.
        edition_year - (season = 'spring')::integer as known_from,
        arg_max(value, edition) as growth_pct
    from {{ ref('fct_weo_vintages') }}
    where indicator = 'NGDP_RPCH' and year < edition_year and value > -100
    group by all
),

years as (
    select
        origins.origin_year,
        country_code,
        year,
        panel.real_gdp_growth_pct as panel_growth_pct,
        if(origins.origin_year >= countries.live_origin_year, official.growth_pct, null) as live_growth_pct
    from {{ ref('int_official_growth') }} as official
    inner join {{ ref('int_country_years') }} as panel using (country_code, year)
    inner join {{ ref('int_countries') }} as countries using (country_code)
    inner join origins on official.year <= origins.origin_year
    -- Outside PWT, the panel itself is the newest WEO, which no past origin may read.
    where countries.has_pwt_data or origins.origin_year >= countries.live_origin_year
)

select
    years.origin_year,
    years.country_code,
    years.year,
    -- Rounded, so that the order in which threads add leaves no trace.
    round(coalesce(years.live_growth_pct, editions.growth_pct, years.panel_growth_pct), 9) as growth_pct,
    round({{ as_log_points('coalesce(live_growth_pct, editions.growth_pct, panel_growth_pct)') }}, 9) as log_growth
from years
asof left join editions
    on
        years.country_code = editions.country_code and years.year = editions.year
        and years.origin_year >= editions.known_from
order by all

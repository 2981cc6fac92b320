-- One row per measure, economy, WEO edition and target year. An edition of T + 1 is origin T.
with editions as (
    select
        edition,
        season,
        country_code,
        indicator,
        year,
        value,
        edition_year - 1 as origin_year
    from {{ ref('fct_weo_vintages') }}
    where year >= edition_year - 1 and indicator in ('NGDP_RPCH', 'NGDPRPC', 'PPPPC')
),

growth as (
    select
        'real_gdp' as measure,
        edition,
        season,
        country_code,
        origin_year,
        year as target_year,
        value as growth_pct
    from editions
    where indicator = 'NGDP_RPCH' and year > origin_year

    union all

    -- Levels shift between editions, so both years are taken from the same edition.
    select
        case later.indicator
            when 'NGDPRPC' then 'real_gdp_per_capita' else 'current_ppp_gdp_per_capita'
        end as measure,
        later.edition,
        later.season,
        later.country_code,
        later.origin_year,
        later.year as target_year,
        100 * (later.value / earlier.value - 1) as growth_pct
    from editions as later
    inner join editions as earlier
        on
            later.country_code = earlier.country_code
            and later.edition = earlier.edition
            and later.indicator = earlier.indicator
            and later.year = earlier.year + 1
    -- Levels have three decimals, too few for a growth rate once a currency reform shrinks them.
    where later.indicator != 'NGDP_RPCH' and least(later.value, earlier.value) >= 1
)

select
    'imf_weo' as method,
    measure,
    edition,
    season,
    country_code,
    origin_year,
    target_year,
    growth_pct,
    {{ compound_average_pct('growth_pct', 'over so_far') }} as average_growth_pct
from growth
where growth_pct > -100
window so_far as (partition by measure, country_code, edition order by target_year)
-- An average needs every year since the origin.
qualify count(*) over so_far = target_year - origin_year

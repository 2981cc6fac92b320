-- One row per WEO edition and economy: how the IMF has revised growth since the edition half a year
-- before, beside the median economy. A revision beyond two points is a crisis, and counts as two.
with growth as (
    select
        edition,
        country_code,
        year,
        edition_year,
        2 * edition_year + (season = 'fall')::integer as half_year,
        value as growth_pct
    from {{ ref('fct_weo_vintages') }}
    where indicator = 'NGDP_RPCH'
),

revisions as (
    select
        newer.edition,
        newer.country_code,
        avg(newer.growth_pct - older.growth_pct) filter (where newer.year < newer.edition_year) as last_year_pp,
        avg(newer.growth_pct - older.growth_pct) filter (where newer.year >= newer.edition_year) as next_years_pp
    from growth as newer
    inner join growth as older
        on
            newer.country_code = older.country_code and newer.year = older.year
            and newer.half_year = older.half_year + 1
    where abs(newer.year - newer.edition_year) <= 1
    group by all
),

relative as (
    select
        edition,
        country_code,
        last_year_pp - median(last_year_pp) over (partition by edition) as last_year_pp,
        next_years_pp - median(next_years_pp) over (partition by edition) as next_years_pp
    from revisions
)

select
    *,
    round(coalesce({{ clip('last_year_pp', -2, 2) }}, 0) + coalesce({{ clip('next_years_pp', -2, 2) }}, 0), 9)
        as revision_pp
from relative

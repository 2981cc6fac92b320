-- One row per economy, poverty line and household survey. One file supplies each series whole, so lines never mix.
{{ config(schema='details') }}

with series as (
    {{ from_newest_files(ref('stg_poverty'), 'staged.indicator') }}
),

ginis as (
    select * from series
    where indicator = 'SI.POV.GINI'
)

select
    cast(headcounts.country_code as varchar) as country_code,
    headcounts.line_usd,
    headcounts.year,
    headcounts.ppp_year,
    headcounts.value as headcount_pct,
    ginis.value as gini_pct
from series as headcounts
asof left join ginis on headcounts.country_code = ginis.country_code and headcounts.year >= ginis.year
where headcounts.line_usd is not null
order by all

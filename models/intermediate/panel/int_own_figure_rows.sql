-- One row per own figure, with the reason if the panel cannot take it.
-- A newer figure is one for a year after the economy's published data.
with own as (
    select * from {{ ref('stg_own_figures') }}
),

years as (
    select * from {{ ref('int_panel_years') }}
),

published_spans as (
    select
        country_code,
        last_own_year,
        min(year) as first_year,
        max(year) as last_published_year
    from years
    group by all
),

gdp_growth as (
    select * from own
    where indicator = 'real_gdp_growth_pct'
),

newer_years as (
    select
        country_code,
        year
    from gdp_growth
    inner join published_spans using (country_code)
    where year > last_published_year and year <= last_own_year
    qualify year - last_published_year = row_number() over (partition by country_code order by year)
),

spans as (
    select
        published_spans.*,
        max(coalesce(newer_years.year, last_published_year)) as last_year
    from published_spans
    left join newer_years using (country_code)
    group by all
)

select
    own.*,
    own.year > spans.last_published_year as is_newer,
    case
        when spans.first_year is null
            then 'The panel does not cover this economy; rpt_coverage says why.'
        when own.year < spans.first_year or (own.year = spans.first_year and rates.series is not null)
            then 'The panel starts with the levels of ' || spans.first_year || '.'
        when own.year > spans.last_year and next_year.value is not null
            then
                'The panel ends in ' || spans.last_year || ', as a later year is too far past the published data. '
                || 'Run `growthcast fetch`, or put a forecast in forecasts.csv or adjustments.csv.'
        when own.year > spans.last_year
            then
                'The panel ends in ' || spans.last_year || ', and has no real GDP growth for ' || spans.last_year + 1
                || '. A forecast belongs in forecasts.csv or adjustments.csv.'
        when years.year is null and not is_newer
            then 'The panel has no GDP for that year.'
        when own.indicator = 'investment_share_pct' and own.year < spans.last_year - 10
            then 'Projections read investment from the last eleven years only.'
        when same_year_level.value is not null
            then 'Your ' || rates.series || ' for that year is used instead.'
    end as reason
from own
left join ({{ growth_indicators() }}) as rates using (indicator)
left join spans using (country_code)
left join years using (country_code, year)
left join gdp_growth as next_year on own.country_code = next_year.country_code and spans.last_year + 1 = next_year.year
left join own as same_year_level
    on
        own.country_code = same_year_level.country_code and own.year = same_year_level.year
        and rates.series = same_year_level.indicator

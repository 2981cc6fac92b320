-- One row per economy and method: whether it has a live result and, if not, why. A method written
-- `data:<source>` is an input, covered when the data folder has a usable file of it.
with countries as (
    select * from {{ ref('int_countries') }}
),

live as (
    select distinct
        forecasts.country_code,
        forecasts.method
    from {{ ref('int_forecasts') }} as forecasts
    inner join countries
        on forecasts.country_code = countries.country_code and forecasts.origin_year = countries.live_origin_year
    union all
    select distinct
        country_code,
        'decomposition' as method
    from {{ ref('fct_growth_decomposition') }}
),

used as (
    select distinct source from {{ ref('rpt_sources') }}
    where status = 'used'
),

weo_ends as (
    select
        country_code,
        max(year) as year
    from {{ ref('int_indicators') }}
    where source = 'weo' and indicator = 'NGDP_RPCH'
    group by country_code
),

springs as (
    select distinct edition_year as year from {{ ref('fct_weo_vintages') }}
    where season = 'spring'
),

methods as (
    select method from {{ ref('methods') }}
    union all
    select 'decomposition' as method
)

select
    country_code,
    method,
    live.method is not null as is_covered,
    case
        when is_covered then null
        when countries.live_origin_year is null and not build.is_worldwide
            then 'The Penn World Table in use has only a few economies, and not this one.'
        when countries.live_origin_year is null
            then 'The Penn World Table does not cover this economy, and ' || case
                when build.weo_edition is null
                    then 'the data hold no World Economic Outlook. `growthcast fetch weo` adds the IMF''s economies.'
                when weo_ends.year is null then 'nor does the World Economic Outlook.'
                when weo_ends.year < build.live_origin_year then 'the IMF''s figures stop in ' || weo_ends.year || '.'
                else 'the World Economic Outlook in use lacks its population or its GDP at purchasing power parity.'
            end
        when not countries.has_pwt_data and method in ('decomposition', 'production_function', 'patternsync')
            then 'It needs figures such as capital, and the Penn World Table does not cover this economy.'
        when gaps.reason is not null then gaps.reason
        when method = 'decomposition' then 'The Penn World Table has no capital stock or no employment for it.'
        when method in ('imf_weo', 'combined') and weo_ends.year is null and build.weo_edition is not null
            then 'The World Economic Outlook in use does not cover it.'
        when method in ('imf_weo', 'combined') and countries.live_origin_year + 1 in (select year from springs)
            then 'The IMF published no forecast for it in spring ' || countries.live_origin_year + 1 || '.'
        when method in ('imf_weo', 'combined')
            then
                'The data hold no World Economic Outlook of spring ' || countries.live_origin_year + 1
                || ' that forecasts it. `growthcast fetch weo` downloads the editions.'
        else 'Its history is too short.'
    end as reason
from countries
cross join methods
cross join {{ ref('rpt_build') }} as build
left join weo_ends using (country_code)
left join live using (country_code, method)
left join {{ ref('int_method_gaps') }} as gaps using (country_code, method)
union all
select
    countries.country_code,
    'data:' || sources.source as method,
    used.source is not null as is_covered,
    if(
        is_covered, null,
        'No file of ' || sources.title || ' is in the data folder. `growthcast fetch ' || sources.source
        || '` downloads it, or see ' || sources.page_url
    ) as reason
from countries
cross join {{ ref('dim_sources') }} as sources
left join used on sources.source = used.source
order by all

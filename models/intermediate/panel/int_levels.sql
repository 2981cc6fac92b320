-- One row per measure, economy and year. Extended years start forecasts but never score them.
with panel as (
    select * from {{ ref('int_country_years') }}
),

levels as (
    select
        unnest(['real_gdp', 'real_gdp_per_capita']) as measure,
        country_code,
        year,
        unnest([real_gdp_musd, real_gdp_per_capita_usd]) as level,
        not is_extended as is_outcome
    from panel
    union all
    select
        'current_ppp_gdp_per_capita' as measure,
        country_code,
        year,
        value as level,
        true as is_outcome
    from {{ ref('int_indicators') }}
    where source = 'wdi' and indicator = 'NY.GDP.PCAP.PP.CD'
)

select * from levels
where level > 0

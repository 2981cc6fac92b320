-- One row per rival's forecast whose outcome is known, with ours for the same years.
with dated as (
    select
        *,
        -- Origin T has the WEO of April T + 1. A round knows nothing after its own origin.
        if(
            is_round,
            min(year) over (partition by forecaster, published, country_code) - 1,
            year(published) - if(month(published) >= 4, 1, 2)
        ) as our_origin_year
    from {{ ref('fct_rival_forecasts') }}
),

ours as (
    select
        country_code,
        origin_year as our_origin_year,
        target_year as year,
        method as our_method,
        growth_pct as our_growth_pct
    from {{ ref('int_combined_forecasts') }}
    where is_headline and origin_year in (select dated.our_origin_year from dated)
),

imf as (
    select
        country_code,
        origin_year as our_origin_year,
        target_year as year,
        growth_pct as imf_growth_pct
    from {{ ref('int_imf_forecasts') }}
    where measure = 'real_gdp' and season = 'spring'
),

paths as (
    select
        forecaster,
        published,
        country_code,
        'real_gdp' as measure,
        min(year) over so_far - 1 as origin_year,
        year as target_year,
        our_origin_year,
        our_method,
        growth_pct,
        {{ compound_average_pct('growth_pct', 'over so_far') }} as average_growth_pct,
        {{ compound_average_pct('our_growth_pct', 'over so_far') }} as our_average_growth_pct,
        if(imf_growth_pct is null, null, {{ compound_average_pct('imf_growth_pct', 'over so_far') }})
            as imf_average_growth_pct
    from dated
    inner join ours using (country_code, our_origin_year, year)
    left join imf using (country_code, our_origin_year, year)
    window so_far as (partition by forecaster, published, country_code order by year)
    -- An average needs every year since the first.
    qualify count(*) over so_far = year - origin_year
)

select
    forecaster,
    published,
    country_code,
    horizon_years,
    origin_year + 1 as from_year,
    target_year as to_year,
    our_method,
    our_origin_year,
    average_growth_pct,
    our_average_growth_pct,
    average_outcome_pct,
    average_error_pp,
    our_average_growth_pct - average_outcome_pct as our_average_error_pp,
    imf_average_growth_pct
from ({{ with_outcomes('paths') }})
order by all

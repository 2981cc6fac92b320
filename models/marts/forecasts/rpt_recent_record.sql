-- One row per method and origin from 2020, which the design has not seen. The Penn World Table ends too
-- early to score them, so the outcomes are the newest WEO's.
with levels as (
    select * from {{ ref('int_publishers_gdp_levels') }}
    where source = 'weo'
),

forecasts as (
    select * from {{ ref('int_forecasts') }}
    where
        measure = 'real_gdp' and origin_year >= 2020 and target_year - origin_year >= 3
        and target_year = least(origin_year + 5, (select max(levels.year) from levels))
),

errors as (
    select
        *,
        any_value(average_error_pp) filter (where method = 'imf_weo')
            over (partition by country_code, origin_year) as imf_error_pp
    from ({{ with_outcomes('forecasts', 'levels') }})
)

select
    method,
    origin_year,
    horizon_years,
    count(*) as cases,
    avg(average_error_pp) as bias_pp,
    avg(abs(average_error_pp)) as mae_pp,
    avg(abs(imf_error_pp)) as imf_mae_pp,
    {{ mae_ratio('average_error_pp', 'imf_error_pp') }} as mae_ratio_to_imf
from errors
where imf_error_pp is not null and average_error_pp is not null
group by all
order by all

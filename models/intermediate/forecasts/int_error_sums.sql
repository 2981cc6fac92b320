-- Errors summed twice for each row of the scoreboard: by economy (origin_year is null), and by origin
-- (country_code is null).
{{ config(materialized='view') }}

select
    method,
    measure,
    sample,
    horizon_years,
    country_code,
    origin_year,
    count(*) as cases,
    sum(abs(average_error_pp)) as absolute_error,
    sum(average_error_pp ** 2) as squared_error,
    count(imf_error_pp) as paired_cases,
    sum(if(imf_error_pp is null, null, abs(average_error_pp))) as paired_error,
    sum(abs(imf_error_pp)) as rival_error
from {{ ref('fct_forecast_errors') }}
inner join {{ ref('int_sample_cases') }} using (country_code, origin_year)
where horizon_years >= first_horizon
group by method, measure, sample, horizon_years, grouping sets (country_code, origin_year)

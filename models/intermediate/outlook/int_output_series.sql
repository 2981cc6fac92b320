-- One row per economy, origin and year: log GDP as known and foreseen then, less its breaks.
-- The forecast keeps the filter's trend from swinging with the last years of data.
{{ config(materialized='view') }}

with past_forecasts as (
    select
        country_code,
        origin_year,
        target_year as year,
        {{ as_log_points('growth_pct') }} as log_growth
    from {{ ref('int_combined_forecasts') }}
    inner join {{ ref('int_origins') }} using (country_code, origin_year)
    where is_headline and origin_year >= 1990 and not is_live and target_year <= last_target_year
),

growth as (
    select
        country_code,
        origin_year,
        year,
        {{ as_log_points('growth_pct') }} as log_growth
    from {{ ref('int_outlook_levels') }}
    union all by name
    select * from past_forecasts
    union all by name
    select * from {{ ref('fct_growth_as_known') }}
    semi join past_forecasts using (country_code, origin_year)
    where year > origin_year - 25
),

-- Growth over ten points from the economy's usual rate is a break, such as a war or an oil field. The excess
-- goes straight to potential, or the filter would show it as a gap in the years on both sides.
breaks as (
    select
        *,
        log_growth - median(log_growth) over (partition by country_code, origin_year) as unusual_pp,
        unusual_pp - {{ clip('unusual_pp', -10, 10) }} as break_pp
    from growth
)

select
    country_code,
    origin_year,
    year,
    round(break_pp, 9) as break_pp,
    sum(log_growth - break_pp) over (partition by country_code, origin_year order by year) as log_gdp
from breaks

-- One row per sample, economy and year from 1970, with the growth of the five years that followed.
with panels as (
    select * from {{ ref('int_panels') }}
),

paper_economies as (
    select country_code from {{ ref('paper_samples') }}
    where sample = 'trees'
),

years as (
    select
        {{ sample_of_basis() }} as sample,
        country_code,
        year,
        real_gdp_growth_pct
    from panels
    where
        year >= 1970
        and real_gdp_musd is not null
        and (basis = 'current' or country_code in (select p.country_code from paper_economies as p))
),

outcomes as (
    select
        sample,
        country_code,
        year,
        count(real_gdp_growth_pct) over next_five = 5 as is_known,
        avg(real_gdp_growth_pct) over next_five as mean_pct,
        {{ as_growth_pct('avg(' ~ as_log_points('real_gdp_growth_pct') ~ ') over next_five') }} as compound_pct
    from years
    window next_five as (
        partition by sample, country_code order by year range between 1 following and 5 following
    )
)

select
    sample,
    country_code,
    year,
    if(is_known, round(mean_pct, 9), null) as next_mean_growth_pct,
    if(is_known, round(compound_pct, 9), null) as next_compound_growth_pct
from outcomes

-- One row per economy and period: each decade, and 1991-2019 as in the IMF's paper.
with years as (
    select
        *,
        unnest([year // 10 * 10 || 's', if(year between 1991 and 2019, '1991-2019', null)]) as period
    from {{ ref('fct_growth_decomposition') }}
    inner join {{ ref('int_country_years') }} using (country_code, year, is_extended)
)

select
    country_code,
    period,
    min(year) as first_year,
    max(year) as last_year,
    count(*) as years,
    {{ mean_contributions() }},
    avg(output_gdp_ppp_musd) as mean_gdp_ppp_musd
from years
where period is not null
group by country_code, period
order by country_code, period

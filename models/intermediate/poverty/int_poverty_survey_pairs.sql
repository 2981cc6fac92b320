-- One row per economy, line and pair of surveys 4 to 7 years apart, where over 5% were poor at the first.
with surveys as (
    select * from {{ ref('fct_poverty_surveys') }}
),

growth as (
    select
        country_code,
        year,
        (100 + official.growth_pct) / (100 + panel.population_growth_pct) as multiple
    from {{ ref('int_official_growth') }} as official
    inner join {{ ref('int_country_years') }} as panel using (country_code, year)
)

select
    earlier.country_code,
    earlier.line_usd,
    earlier.year as survey_year,
    later.year,
    earlier.headcount_pct as survey_headcount_pct,
    earlier.gini_pct,
    later.headcount_pct as outcome_pct,
    product(growth.multiple) as income_multiple
from surveys as earlier
inner join surveys as later using (country_code, line_usd)
inner join growth
    on earlier.country_code = growth.country_code and growth.year between earlier.year + 1 and later.year
where later.year - earlier.year between 4 and 7 and earlier.headcount_pct > 5 and earlier.gini_pct is not null
group by all
having count(growth.multiple) = later.year - earlier.year

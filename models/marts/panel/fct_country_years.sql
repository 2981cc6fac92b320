-- One row per economy and year.
select * from {{ ref('int_country_years') }}
order by country_code, year

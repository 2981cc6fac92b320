-- One row per economy and year.
select * from {{ ref('int_country_years') }}
union all by name
select * from {{ ref('int_newer_years') }}
order by country_code, year

-- One row per economy whose national accounts the IMF reports by fiscal year.
{{ config(schema='details') }}
select * from {{ ref('fiscal_years') }}
order by country_code

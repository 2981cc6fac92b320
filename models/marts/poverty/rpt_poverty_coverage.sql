-- One row per economy with an outlook and poverty line: the survey that it starts from, or why it has no figure.
{{ config(schema='details') }}

select * from {{ ref('int_poverty_starts') }}
order by country_code, line_usd

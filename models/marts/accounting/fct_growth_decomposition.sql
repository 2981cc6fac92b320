-- One row per economy and year.
{{ config(post_hook='{{ create_decompose_growth() }}') }}

{{ growth_decomposition(ref('int_country_years'), ref('int_capital_shares')) }}
order by country_code, year

-- One row per economy and year.
{{ config(post_hook='{{ create_decompose_growth() }}') }}

select * exclude (basis)
from {{ ref('int_growth_decomposition') }}
where basis = 'current'
order by country_code, year

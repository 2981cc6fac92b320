-- Which economies once looked as Cambodia does now, and how did their next decade go?
select
    countries.country_name,
    peers.analogue_start_year,
    peers.analogue_end_year,
    peers.base_growth_pct,
    peers.next_decade_growth_pct
from {{ ref('fct_analogue_peers') }} as peers
inner join {{ ref('dim_countries') }} as countries
    on peers.analogue_country_code = countries.country_code
where peers.country_code = 'KHM'
order by peers.peer_rank

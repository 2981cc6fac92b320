-- One row per economy of PWT and origin: capital's share of income, from the years up to the origin.
with panel as (
    select years.* from {{ ref('int_country_years') }} as years
    inner join {{ ref('int_countries') }} as countries using (country_code)
    where countries.has_pwt_data
),

own as (
    select
        country_code,
        year,
        round(1 - avg(value) over (partition by country_code order by year) / 100, 12) as own_share
    from {{ ref('int_own_figures') }}
    where indicator = 'labour_share_pct'
)

select
    shares.country_code,
    shares.origin_year,
    coalesce(own_share, shares.measured_capital_share) as measured_capital_share,
    -- A share above a half is resource rents and the pay of the self-employed, which investment does not earn.
    coalesce({{ clip('own_share', 0.1, 0.8) }}, least(shares.capital_share, 0.5)) as capital_share,
    coalesce({{ clip('own_share', 0.2, 0.7) }}, shares.capital_share) as paper_capital_share,
    if(own_share is null, shares.capital_share_source, 'own_figures') as capital_share_source
from ({{ capital_shares('panel') }}) as shares
asof left join own on shares.country_code = own.country_code and shares.origin_year >= own.year

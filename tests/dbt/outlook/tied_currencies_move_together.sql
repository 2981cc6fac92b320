-- After the IMF's last year, one currency has one rate, and a peg stays where the IMF left it.
{{ config(severity='warn') }}

-- Planted fault: update int_price_paths set lcu_per_usd = 0.74 where country_code = 'IRL' and year = 2050
-- Planted fault: update int_price_paths set lcu_per_usd = 3.76 where country_code = 'SAU' and year = 2040
with ties as (
    select
        coalesce(pegged_to, currency) as anchor_currency,
        unnest(string_split(members, ' ')) as country_code
    from {{ ref('tied_currencies') }}
),

moves as (
    select
        *,
        {{ log_growth('lcu_per_usd') }} as depreciation
    from {{ ref('int_price_paths') }}
    inner join ties using (country_code)
)

select
    anchor_currency,
    year
from moves
-- In the first year, the IMF's small differences between the users of one currency go.
where year > (select max(weo.year) + 1 from {{ ref('int_weo_accounts') }} as weo)
group by anchor_currency, year
having max(depreciation) - min(depreciation) > 1e-6

-- A collapse or a boom in the trend window must not set a path's start, or carry on for decades.
-- One odd economy in a user's data must not block every table, so only our own tests make this an error.
{{ config(severity='warn') }}

-- Planted fault: update fct_projections set growth_pct = 15 where country_code = 'KEN' and year = 2040
with growth as (
    select
        *,
        {{ log_growth('capital_stock_musd') }} as capital_growth
    from {{ ref('fct_country_years') }}
),

history as (
    select
        country_code,
        year as origin_year,
        min(capital_growth) over three_years as slowest_capital_growth,
        max(capital_growth) over three_years as fastest_capital_growth,
        -- A user's newer year has no capital stock to compare with.
        capital_growth is not null as has_capital,
        max(abs(real_gdp_growth_pct)) over three_years < 15 as is_calm,
        min(real_gdp_growth_pct) over decade as slowest_pct,
        max(real_gdp_growth_pct) over decade as fastest_pct
    from growth
    window
        decade as (partition by country_code order by year range 9 preceding),
        three_years as (partition by country_code order by year range 2 preceding)
),

paths as (
    select
        *,
        year - origin_year as years_ahead,
        capital_share * slowest_capital_growth as least_capital_pp,
        capital_share * greatest(fastest_capital_growth, 0) as most_capital_pp,
        if(scenario = 'supply_trends', 3, 5) as leeway_pp,
        -- The UN's yearly path has real steps, such as the return of refugees.
        log_growth_pct - from_labour_pp as before_labour_pct,
        before_labour_pct - lag(before_labour_pct) over (partition by scenario, country_code order by year) as step_pp
    from {{ ref('fct_projections') }}
    inner join history using (country_code, origin_year)
    where scenario in ('supply_trends', 'paper_trends') and years_ahead <= 25
)

select
    scenario,
    country_code,
    year,
    growth_pct,
    case
        when not coalesce(isfinite(growth_pct), false) then 'not a number'
        when
            years_ahead = 1
            and growth_pct not between least(slowest_pct, 0) - leeway_pp and greatest(fastest_pct, 2) + leeway_pp
            then 'jumps at its start'
        -- The paper's rule steps straight to mean investment. Ours must not.
        when
            scenario = 'supply_trends' and years_ahead = 1 and is_calm and has_capital
            and from_capital_pp not between least_capital_pp - abs(least_capital_pp) / 3 - 1 and most_capital_pp + 2
            then 'capital jumps at its start'
        when abs(step_pp) > 4 then 'jumps on the way'
        when years_ahead >= 15 and growth_pct not between -6 and 12 then 'runs away'
    end as fault
from paths
where fault is not null

-- One row per economy and origin with trade data: how far its exports rank above its income, and what that adds to
-- growth. Trade data come out two years late. If a year is missing, a reading up to three years older is used.
with economies as (
    select
        origins.country_code,
        origins.origin_year,
        -- Rounded, since economies with the same products can differ in the last digits.
        round(trade.log_fitness, 9) as log_fitness,
        round(trade.eci, 9) as eci,
        panel.expenditure_gdp_ppp_musd / panel.population_millions as income
    from {{ ref('int_origins') }} as origins
    inner join {{ ref('int_country_years') }} as panel
        on origins.country_code = panel.country_code and origins.origin_year = panel.year
    asof join {{ ref('int_fitness_series') }} as trade
        on origins.country_code = trade.country_code and origins.origin_year - 2 >= trade.year
    where origins.origin_year - trade.year <= 5 and income > 0
    -- A rank among a handful says little.
    qualify count(*) over (partition by origins.origin_year) >= 20
),

-- Ranks run from 0 to 1. A published series of fitness may come without the complexity index (ECI).
ranks as (
    select
        country_code,
        origin_year,
        percent_rank() over (partition by origin_year order by log_fitness) as fitness_rank,
        percent_rank() over (partition by origin_year, eci is null order by eci) as eci_rank,
        if(eci is null, fitness_rank, (fitness_rank + eci_rank) / 2) as export_rank,
        percent_rank() over (partition by origin_year order by income) as income_rank
    from economies
),

scores as (
    select
        *,
        (export_rank - income_rank) / nullif(stddev_pop(export_rank - income_rank) over (partition by origin_year), 0)
            as score
    from ranks
)

select
    country_code,
    origin_year,
    export_rank,
    income_rank,
    -- Rich sellers of commodities rank far below their income, but have lagged no more than the rest.
    round(0.25 * {{ clip('score', -1, 2) }}, 9) as exports_pp
from scores

-- For the latest year, the nearest products that are more complex than an economy's own.
{% set products_per_economy = 20 %}

with densities as (
    select * from {{ ref('int_product_density') }}
),

scores as (
    select * from {{ ref('fct_product_complexity') }}
    where year = (select max(densities.year) from densities)
),

economies as (
    select * from {{ ref('int_economy_complexity') }}
),

advantages as (
    select
        advantages.country_code,
        advantages.product_code,
        scores.complexity,
        -- Complexity before it is scaled to a mean of one.
        sum(1 / economies.fitness) over (partition by advantages.product_code) as weakness
    from {{ ref('int_advantages') }} as advantages
    inner join scores
        on advantages.product_code = scores.product_code and advantages.year = scores.year
    inner join economies
        on advantages.country_code = economies.country_code and advantages.year = economies.year
),

baskets as (
    select
        country_code,
        avg(complexity) as mean_complexity,
        sum(1 / weakness) as unscaled_fitness
    from advantages
    group by country_code
),

weaknesses as (
    select
        product_code,
        max(weakness) as weakness
    from advantages
    group by product_code
)

select
    densities.country_code,
    row_number() over (
        partition by densities.country_code order by densities.density desc, densities.product_code asc
    )::integer as opportunity_rank,
    densities.year,
    densities.product_code,
    products.product_name,
    densities.density,
    coalesce(present.rca, 0) as rca,
    scores.complexity,
    scores.pci,
    -- A new exporter makes the product less exclusive, the more so the weaker it is.
    round(100 / (weaknesses.weakness + 1 / economies.fitness) / baskets.unscaled_fitness, 6)
        as fitness_gain_pct
from densities
inner join scores on densities.product_code = scores.product_code
inner join weaknesses on densities.product_code = weaknesses.product_code
inner join baskets on densities.country_code = baskets.country_code
inner join economies
    on densities.country_code = economies.country_code and densities.year = economies.year
inner join {{ ref('dim_products') }} as products on densities.product_code = products.product_code
left join {{ ref('fct_rca') }} as present
    on
        densities.country_code = present.country_code
        and densities.product_code = present.product_code
        and densities.year = present.year
where
    not coalesce(present.has_advantage, false)
    and scores.complexity > baskets.mean_complexity * (1 + 1e-9)
    -- An economy cannot choose to start making minerals or unspecified goods.
    and not products.is_mineral
    and densities.product_code not in ('99', '9999')
qualify opportunity_rank <= {{ products_per_economy }}

-- One row per economy and origin: the world's pace over the last twenty years, and where the economy
-- stands beside it. The frontier is the richest fifth of the economies with over three million people.
with economies as (
    select
        origins.country_code,
        origins.origin_year,
        -- An economy whose figures run ahead of the world's is compared with the world's latest.
        coalesce(features.world_year, origins.origin_year) as world_year,
        {{ positive_log('panel.expenditure_gdp_ppp_musd / panel.population_millions') }} as income,
        panel.population_millions
    from {{ ref('int_origins') }} as origins
    inner join {{ ref('int_country_years') }} as panel
        on origins.country_code = panel.country_code and origins.origin_year = panel.year
    left join {{ ref('int_regression_features') }} as features
        on origins.country_code = features.country_code and origins.origin_year = features.year
),

ranked as (
    select
        *,
        row_number() over (
            partition by origin_year order by population_millions > 3 and income is not null desc, income desc
        ) <= greatest(count(income) filter (where population_millions > 3) over (partition by origin_year) / 5, 1)
            as is_frontier
    from economies
),

incomes as (
    select
        origin_year as world_year,
        median(income) filter (where is_frontier) as frontier_income,
        median(income) as typical_income
    from ranked
    group by origin_year
),

growth as materialized (
    select * from {{ ref('int_recent_worker_growth') }}
    inner join ranked using (country_code, origin_year)
),

medians as (
    select
        origin_year as world_year,
        year,
        median(worker_growth) filter (where is_frontier) as frontier_growth,
        median(worker_growth) as typical_worker_growth,
        median(log_growth) as typical_growth
    from growth
    group by origin_year, year
),

paces as (
    select
        world_year,
        round(avg(frontier_growth), 9) as frontier_growth,
        round(avg(typical_worker_growth), 9) as typical_worker_growth,
        round(avg(typical_growth), 9) as typical_growth
    from medians
    group by world_year
),

-- Extremes are clipped, so that a war or an oil find does not set a record. A missing year counts as typical.
records as (
    select
        growth.country_code,
        growth.origin_year,
        sum({{ clip('growth.worker_growth - medians.typical_worker_growth', -5, 5) }}) / 20 as lead_pp
    from growth
    inner join medians using (world_year, year)
    group by all
)

select
    country_code,
    origin_year,
    ranked.population_millions,
    ranked.is_frontier,
    incomes.frontier_income - coalesce(ranked.income, incomes.typical_income) as income_gap,
    round(coalesce(records.lead_pp, 0), 9) as lead_pp,
    paces.frontier_growth,
    paces.typical_worker_growth,
    paces.typical_growth
from ranked
inner join paces using (world_year)
inner join incomes using (world_year)
left join records using (country_code, origin_year)

-- One row per run, economy, origin and projected year: the growth of labour and of population.
with runs as (
    select * from {{ ref('int_projection_runs') }}
),

population as (
    select * from {{ ref('int_population_paths') }}
),

bases as (
    select distinct
        country_code,
        known_to_year
    from population
    where known_to_year is not null
),

years as (
    select
        runs.*,
        if(runs.run = 'backtest', coalesce(bases.known_to_year, 0), null) as known_to_year,
        unnest(generate_series(runs.origin_year, runs.last_path_year))::integer as year
    from runs
    asof left join bases on runs.country_code = bases.country_code and runs.origin_year >= bases.known_to_year
),

people as (
    select
        years.run,
        years.country_code,
        years.origin_year,
        years.year,
        population.sex,
        population.age_group,
        population.population_thousands as thousands,
        population.age_group in ('15-24', '25-54', '55-64') as is_working_age
    from years
    inner join population
        on
            years.country_code = population.country_code and years.year = population.year
            and years.known_to_year is not distinct from population.known_to_year
),

totals as (
    select
        run,
        country_code,
        origin_year,
        year,
        sum(thousands) as population_thousands,
        sum(thousands) filter (is_working_age) as working_age_thousands,
        sum(thousands) filter (is_working_age and sex = 'female') as working_age_women_thousands,
        -- All eight groups of adults, or none.
        if(count(participation_pct) = 8, sum(thousands * participation_pct / 100), null) as labour_force_thousands,
        if(
            count(participation_pct) = 8,
            sum(thousands * participation_pct) filter (is_working_age and sex = 'female') / working_age_women_thousands,
            null
        ) as female_participation_pct
    from people
    left join {{ ref('int_participation_paths') }} using (run, country_code, origin_year, sex, age_group, year)
    group by all
),

growth as (
    select
        *,
        100 * ln(labour_force_thousands / lag(labour_force_thousands) over path) as labour_force_growth,
        100 * ln(working_age_thousands / lag(working_age_thousands) over path) as working_age_growth,
        100 * ln(population_thousands / lag(population_thousands) over path) as un_population_growth,
        -- Beyond these rates a trend is migration, which does not last for decades.
        least(greatest(usual_population_growth_pct, -1), 3.5) as trend_population_growth,
        -- Jobs cannot outgrow people for ever.
        trend_population_growth
        + least(greatest(usual_employment_rate_growth_pct, -2), 2) * pow(0.9, year - origin_year) as trend_growth
    from years
    left join totals using (run, country_code, origin_year, year)
    window path as (partition by run, country_code, origin_year order by year)
)

select
    run,
    country_code,
    origin_year,
    year,
    case
        when labour_force_growth is not null then 'population and participation'
        when working_age_growth is not null then 'working-age population'
        else 'own trend'
    end as labour_source,
    coalesce(labour_force_growth, working_age_growth, trend_growth) as labour_growth_pct,
    coalesce(un_population_growth, trend_population_growth) as population_log_growth_pct,
    labour_force_thousands,
    working_age_women_thousands,
    female_participation_pct
from growth
where year > origin_year

-- One row per target not yet reached: the growth that it needs, its chance, and how often that has been done.
with targets as (
    select
        targets.*,
        by_year - targets.origin_year as years,
        log_gain_needed + sum(population_log_growth_pct) / 100 as log_gdp_gain_needed
    from {{ ref('int_targets') }} as targets
    inner join {{ ref('fct_baseline_paths') }} using (country_code)
    where year <= by_year and log_gain_needed > 0
    group by country_code, level, unit, by_year, targets.origin_year, origin_level, log_gain_needed
),

deadlines as (
    select distinct
        country_code,
        by_year
    from targets
),

-- The draws end with the outlook, so we can give no probability for a later target.
draws as (
    select
        country_code,
        by_year,
        draw,
        sum(ln(1 + growth_pct / 100)) as log_gdp_gain
    from {{ ref('fct_outlook_draws') }}
    inner join deadlines using (country_code)
    where year <= by_year
    group by all
    having max(year) = by_year
),

chances as (
    select
        country_code,
        level,
        unit,
        by_year,
        100 * avg((log_gdp_gain >= log_gdp_gain_needed)::integer) as probability_pct
    from targets
    inner join draws using (country_code, by_year)
    group by all
),

history as (
    select * from {{ ref('int_outlook_levels') }}
    where kind != 'forecast' and real_gdp_per_capita_usd > 0
),

spans as (
    select
        country_code as precedent,
        later.year - earlier.year as years,
        ln(later.real_gdp_per_capita_usd / earlier.real_gdp_per_capita_usd) as log_gain
    from history as earlier
    inner join history as later using (country_code)
    where later.year - earlier.year in (select targets.years from targets)
),

needs as (
    select distinct
        years,
        log_gain_needed
    from targets
),

precedents as (
    select
        years,
        log_gain_needed,
        100 * avg((log_gain >= log_gain_needed)::integer) as precedent_pct,
        count(distinct precedent) filter (log_gain >= log_gain_needed)::integer as precedent_economies
    from needs
    inner join spans using (years)
    group by all
)

select
    country_code,
    level,
    unit,
    by_year,
    {{ as_growth_pct('100 * log_gdp_gain_needed / years') }} as required_growth_pct,
    {{ as_growth_pct('100 * log_gain_needed / years') }} as required_per_capita_growth_pct,
    probability_pct,
    precedent_pct,
    precedent_economies
from targets
left join chances using (country_code, level, unit, by_year)
left join precedents using (years, log_gain_needed)

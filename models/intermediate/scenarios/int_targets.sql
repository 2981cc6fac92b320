-- One row per economy and target for income per head: the user's own, and two that every economy has.
with origins as (
    select * from {{ ref('int_origin_levels') }}
),

own as (
    select
        country_code,
        level,
        unit,
        by_year
    from {{ ref('raw_targets') }}
    where country_code != 'all'
    union all
    select
        origins.country_code,
        targets.level,
        targets.unit,
        targets.by_year
    from {{ ref('raw_targets') }} as targets
    cross join origins
    where targets.country_code = 'all'
),

current_own as (
    select own.* from own
    left join origins using (country_code)
    where coalesce(by_year > origin_year, true)
),

thresholds as (
    unpivot {{ ref('income_thresholds') }}
    on upper_middle_income, high_income
    into name unit value threshold_usd
),

asked as (
    select * from current_own
    union all by name
    select
        country_code,
        2 as level,
        'multiple' as unit
    from origins
    union all by name
    select
        country_code,
        unit
    from origins
    inner join thresholds on origins.threshold_year = thresholds.year
    anti join current_own using (country_code, unit)
    where unit = 'high_income' and origin_gni_per_capita_usd < threshold_usd
)

select distinct
    country_code,
    coalesce(asked.level, threshold_usd) as level,
    asked.unit,
    coalesce(by_year, last_target_year, (select max(o.last_target_year) from origins as o))::integer as by_year,
    origin_year,
    case asked.unit
        when 'multiple' then 1
        when 'ppp_usd' then origin_gdp_musd / origin_population_millions
        when 'market_usd' then origin_nominal_gdp_per_capita_usd
        else origin_gni_per_capita_usd
    end as origin_level,
    ln(coalesce(asked.level, threshold_usd) / nullif(origin_level, 0)) as log_gain_needed
from asked
left join origins using (country_code)
left join thresholds
    on
        asked.unit = thresholds.unit
        and thresholds.year = coalesce(threshold_year, (select max(t.year) from thresholds as t))

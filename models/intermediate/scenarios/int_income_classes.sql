-- One row per economy with GNI per head: its World Bank income class at the origin, and when it reaches the next.
with thresholds as (
    unpivot {{ ref('income_thresholds') }}
    on lower_middle_income, upper_middle_income, high_income
    into name income_class value threshold_usd
),

classes as (
    select
        country_code,
        origin_gni_per_capita_usd as gni_per_capita_usd,
        coalesce(arg_max(thresholds.income_class, threshold_usd) filter (
            where threshold_usd <= origin_gni_per_capita_usd
        ), 'low_income') as income_class,
        arg_min(thresholds, threshold_usd) filter (where threshold_usd > origin_gni_per_capita_usd) as next_class
    from {{ ref('int_origin_levels') }} as origins
    inner join thresholds on origins.threshold_year = thresholds.year
    where origin_gni_per_capita_usd is not null
    group by country_code, origin_gni_per_capita_usd
)

select
    country_code,
    classes.gni_per_capita_usd,
    classes.income_class,
    classes.next_class.income_class as next_income_class,
    min(paths.year) filter (where paths.gni_per_capita_usd >= classes.next_class.threshold_usd) as next_class_year
from classes
inner join {{ ref('fct_projections') }} as paths using (country_code)
where paths.scenario = 'baseline'
group by all

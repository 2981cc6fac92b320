-- One row per sample, group, five-year window and category: simple means over economies and years.
select
    sample,
    members.country_group,
    year // 5 * 5 as first_year,
    categories.category,
    max(year) as last_year,
    count(distinct country_code) as economies,
    round(avg(categories.contribution_pp), 9) as contribution_pp,
    round(avg(predictions.prediction_pct), 9) as prediction_pct,
    any_value(predictions.base_value_pct) as base_value_pct
from {{ ref('fct_driver_categories') }} as categories
inner join {{ ref('int_driver_predictions') }} as predictions using (sample, country_code, year)
inner join {{ ref('int_driver_groups') }} as members using (sample, country_code)
group by all
order by all

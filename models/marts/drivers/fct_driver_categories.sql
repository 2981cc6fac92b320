-- One row per sample, economy, year and category of predictors.
select
    sample,
    country_code,
    year,
    category,
    round(sum(contribution_pp), 9) as contribution_pp
from {{ ref('int_driver_contributions') }}
group by all
order by all

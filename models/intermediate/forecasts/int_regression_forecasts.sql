-- One row per economy, origin and target year.
select
    'robust_regression' as method,
    'real_gdp' as measure,
    cast(country_code as varchar) as country_code,
    origin_year,
    origin_year + horizon_years as target_year,
    cast(null as double) as growth_pct,
    {{ as_growth_pct('average_log_growth') }} as average_growth_pct
from {{ ref('int_regression_fits') }}
inner join {{ ref('int_origins') }} using (country_code, origin_year)
where target_year <= last_target_year

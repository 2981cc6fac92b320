-- One row per combination, economy, origin and target year.
select
    paths.method,
    'real_gdp' as measure,
    country_code,
    origin_year,
    origin_year + paths.horizon_years as target_year,
    {{ as_growth_pct('paths.log_growth') }} as growth_pct,
    {{ as_growth_pct('avg(paths.log_growth) over so_far') }} as average_growth_pct,
    paths.is_headline
from {{ ref('int_model_paths') }} as paths
inner join {{ ref('int_origins') }} as origins using (country_code, origin_year)
where not origins.is_live or target_year <= origins.last_target_year
window so_far as (partition by paths.method, country_code, origin_year order by paths.horizon_years)

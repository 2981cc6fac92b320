-- One row per combination, economy, origin and target year.
with years as (
    {%- for method in ['combined_history', 'combined'] %}
    {{ 'union all' if not loop.first }}
    select
        '{{ method }}' as method,
        country_code,
        origin_year,
        horizon_years,
        sum({{ method }} * log_growth) as log_growth_pct,
        sum({{ method }} * log_growth ** 2) - log_growth_pct ** 2 as variance
    from {{ ref('int_combination_terms') }}
    where {{ method }} is not null
    group by country_code, origin_year, horizon_years
    {%- endfor %}
)

select
    method,
    'real_gdp' as measure,
    country_code,
    origin_year,
    origin_year + horizon_years as target_year,
    {{ as_growth_pct('log_growth_pct') }} as growth_pct,
    {{ as_growth_pct('avg(log_growth_pct) over so_far') }} as average_growth_pct,
    sqrt(greatest(avg(variance) over so_far, 0)) as disagreement_pp
from years
window so_far as (partition by method, country_code, origin_year order by horizon_years)
qualify count(*) over so_far = horizon_years

-- One row per combined forecast and level.
{%- for level in [50, 80] %}
{{ 'union all' if not loop.first }}
select
    cast(method as varchar) as method,
    'real_gdp' as measure,
    cast(country_code as varchar) as country_code,
    origin_year,
    origin_year + horizon_years as target_year,
    {{ level }} as level_pct,
    growth_pct - half_width_{{ level }}_pp as lower_pct,
    growth_pct + half_width_{{ level }}_pp as upper_pct,
    average_growth_pct - average_half_width_{{ level }}_pp as average_lower_pct,
    average_growth_pct + average_half_width_{{ level }}_pp as average_upper_pct
from {{ ref('int_combined_cases') }}
inner join {{ ref('int_interval_widths') }} using (method, country_code, origin_year, horizon_years)
{%- endfor %}
order by all

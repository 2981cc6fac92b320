{# One row per scenario of `paths`, economy and target. There is a small margin, so that a target's solution still
   reaches it on time after being rounded for print. #}
{% macro years_reached(paths) -%}
    select
        scenario,
        country_code,
        level,
        unit,
        by_year,
        min(if(log_gain_needed <= 0, origin_year, year))
        filter (log_gain_needed <= greatest(log_gain + 1e-5, 0)) as year_reached,
        any_value(origin_level * exp(log_gain)) filter (year = by_year) as projected_level
    from {{ ref('int_targets') }}
    inner join (
        select
            scenario,
            country_code,
            year,
            sum((log_growth_pct - population_log_growth_pct) / 100) over (
                partition by scenario, country_code order by year rows unbounded preceding
            ) as log_gain
        from {{ paths }}
    ) using (country_code)
    where log_gain_needed is not null
    group by scenario, country_code, level, unit, by_year
{%- endmacro %}

-- One row per forecast whose outcome is known, with the two rivals' errors on the same case.
with errors as (
    {{ with_outcomes(ref('int_forecasts')) }}
),

rivals as (
    select
        measure,
        country_code,
        origin_year,
        target_year,
        any_value(average_error_pp) filter (where method = 'imf_weo') as imf_error_pp,
        any_value(average_error_pp) filter (where method = 'last_growth') as last_growth_error_pp
    from errors
    where method in ('imf_weo', 'last_growth')
    group by all
),

headlines as (
    select distinct
        method,
        country_code,
        origin_year
    from {{ ref('int_combined_forecasts') }}
    where is_headline
)

-- Rounded, and with each case's methods side by side, the figures take half the space.
select
    * replace (
        {%- for column in [
            'outcome_pct', 'average_outcome_pct', 'error_pp', 'average_error_pp',
            'imf_error_pp', 'last_growth_error_pp',
        ] %}
        round({{ column }}, 8) as {{ column }}{{ ',' if not loop.last }}
        {%- endfor %}
    ),
    headlines.method is not null as is_headline
from errors
left join rivals using (measure, country_code, origin_year, target_year)
left join headlines using (method, country_code, origin_year)
where errors.average_error_pp is not null
order by measure, country_code, origin_year, target_year, method

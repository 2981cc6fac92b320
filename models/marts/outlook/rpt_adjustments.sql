-- One row per adjustment: the model's figure beside it, or why the outlook could not take it.
with spans as (
    select
        country_code,
        min(target_year) as first_year,
        max(target_year) as last_year
    from {{ ref('int_headline_forecasts') }}
    group by country_code
),

judged as (
    select
        adjustments.*,
        indicator in ('growth_change_pp', 'real_gdp_growth_pct') as is_growth,
        outlook.model_growth_pct,
        outlook.growth_pct,
        case
            when spans.first_year is null then 'The economy has no outlook; rpt_coverage says why.'
            when year < spans.first_year
                then 'That year is history, as the forecast starts in ' || spans.first_year || '.'
            when year > spans.last_year
                then 'The outlook ends in ' || spans.last_year || '. To go further, raise end_year.'
            when not is_growth and nominal.nominal_gdp_lcu_bn is null
                then 'That year has no nominal GDP, which starts from the IMF''s. `growthcast fetch weo` gets it.'
        end as reason
    from {{ ref('stg_adjustments') }} as adjustments
    left join spans using (country_code)
    left join {{ ref('int_outlook_levels') }} as outlook using (country_code, year)
    left join {{ ref('int_nominal_gdp') }} as nominal using (country_code, year)
)

select
    country_code,
    indicator,
    year,
    value,
    note,
    reason is null as is_applied,
    reason,
    if(is_applied and is_growth, model_growth_pct, null) as model_growth_pct,
    if(is_applied and is_growth, growth_pct, null) as growth_pct,
    is_confirmed,
    file,
    file_row
from judged
order by country_code, indicator, year

-- One row per economy and year ahead: the outlook, which is the model's forecast with the user's adjustments.
with adjustments as (
    select
        country_code,
        year as target_year,
        any_value(value) filter (where indicator = 'real_gdp_growth_pct') as set_pct,
        any_value(value) filter (where indicator = 'growth_change_pp') as added_pp
    from {{ ref('int_adjustments') }}
    group by all
),

adjusted as (
    select
        model.* rename (growth_pct as model_growth_pct, average_growth_pct as model_average_growth_pct),
        coalesce(set_pct, added_pp) is not null as is_adjusted,
        coalesce(set_pct, greatest(model.growth_pct + coalesce(added_pp, 0), -99)) as growth_pct
    from {{ ref('int_updated_forecasts') }} as model
    left join adjustments using (country_code, target_year)
),

populations as (
    select * rename (origin_year as published_origin_year, year as target_year)
    from {{ ref('int_demography_paths') }}
),

imf as (
    select
        country_code,
        origin_year as published_origin_year,
        origin_year + horizon_years as target_year,
        paths.edition,
        paths.growth_pct,
        paths.log_growth,
        blends.has_foreseen_break
    from {{ ref('int_imf_paths') }} as paths
    left join {{ ref('int_blends') }} as blends using (country_code, origin_year, horizon_years)
)

select
    adjusted.* exclude (measure),
    if(
        bool_or(is_adjusted) over so_far,
        {{ compound_average_pct('adjusted.growth_pct', 'over so_far') }},
        model_average_growth_pct
    ) as average_growth_pct,
    {{ as_growth_pct('populations.population_log_growth') }} as population_growth_pct,
    {{ ratio_growth_pct('adjusted.growth_pct', 'population_growth_pct') }} as per_capita_growth_pct,
    imf.edition as imf_edition,
    imf.growth_pct as imf_growth_pct,
    if(imf.log_growth is null, null, {{ as_growth_pct('avg(imf.log_growth) over so_far') }}) as imf_average_growth_pct,
    coalesce(bool_or(imf.has_foreseen_break) over (partition by country_code), false) as has_foreseen_break
from adjusted
inner join populations using (country_code, published_origin_year, target_year)
left join imf using (country_code, published_origin_year, target_year)
window so_far as (partition by country_code order by horizon_years)

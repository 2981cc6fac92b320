-- One row per economy and year ahead: the model's forecast, updated by the user's newer figures.
-- `prior_growth_pct` is the forecast from the published data alone.
with published as (
    select
        forecasts.* rename (origin_year as published_origin_year),
        {{ as_log_points('forecasts.growth_pct') }} as log_growth,
        origins.last_target_year
    from {{ ref('int_combined_forecasts') }} as forecasts
    inner join {{ ref('int_origins') }} as origins using (country_code, origin_year)
    where origins.is_live and forecasts.is_headline
),

misses as (
    select
        country_code,
        newer.year,
        max(newer.year) over (partition by country_code) as origin_year,
        {{ as_log_points('newer.real_gdp_growth_pct') }} - published.log_growth as miss_pp
    from {{ ref('int_newer_years') }} as newer
    inner join published using (country_code)
    where newer.year = published.target_year
),

updates as (
    select
        country_code,
        target_year,
        origin_year,
        sum({{ carried_surprise('miss_pp', 'origin_year - misses.year', 'target_year - origin_year') }}) as update_pp
    from published
    inner join misses using (country_code)
    group by all
),

years as (
    select
        published.*,
        coalesce(updates.origin_year, published_origin_year) as origin_year,
        updates.update_pp
    from published
    left join updates using (country_code, target_year)
),

updated as (
    select
        method,
        measure,
        country_code,
        published_origin_year,
        origin_year,
        target_year,
        target_year - origin_year as horizon_years,
        years.growth_pct as prior_growth_pct,
        coalesce({{ as_growth_pct('log_growth + update_pp') }}, years.growth_pct) as growth_pct,
        if(
            update_pp is null, years.average_growth_pct, {{ as_growth_pct('avg(log_growth + update_pp) over so_far') }}
        ) as average_growth_pct
    from years
    cross join {{ ref('int_settings') }} as settings
    where
        target_year > origin_year
        and target_year <= greatest(coalesce(settings.end_year, last_target_year), origin_year + 5)
    window so_far as (partition by country_code order by target_year)
),

widths as (
    select * rename (origin_year as published_origin_year) from {{ ref('int_interval_widths') }}
)

-- A newer figure brings each year closer, but the forecast's other inputs are no fresher. So a band
-- goes half of the way from the year's old width to that of its new horizon.
select
    updated.*,
    {%- for level in [50, 80] %}
    {%- set width = 'half_width_' ~ level ~ '_pp' %}
    least(same_year.{{ width }}, (same_year.{{ width }} + same_horizon.{{ width }}) / 2) as {{ width }},
    if(
        updated.horizon_years = 1,
        least(same_year.{{ width }}, (same_year.{{ width }} + same_horizon.{{ width }}) / 2),
        least(same_horizon.average_{{ width }}, (same_year.average_{{ width }} + same_horizon.average_{{ width }}) / 2)
    ) as average_{{ width }}{{ ',' if not loop.last }}
    {%- endfor %}
from updated
left join widths as same_horizon using (method, country_code, published_origin_year, horizon_years)
left join widths as same_year
    on
        updated.method = same_year.method and updated.country_code = same_year.country_code
        and updated.published_origin_year = same_year.published_origin_year
        and updated.target_year = same_year.published_origin_year + same_year.horizon_years

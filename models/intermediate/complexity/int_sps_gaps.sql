-- One row per economy and method that has no live forecast in any measure.
with countries as (
    select * from {{ ref('int_countries') }}
),

methods as (
    select unnest(['sps', 'sps_trend', 'sps_kernel', 'sps_velocity', 'ar1', 'ar1_trend']) as method
),

live_forecasts as (
    select distinct
        forecasts.country_code,
        forecasts.method
    from {{ ref('int_sps_forecasts') }} as forecasts
    inner join countries using (country_code)
    where forecasts.origin_year = countries.live_origin_year
),

fitness as (
    select
        country_code,
        max(year) as last_year
    from {{ ref('int_fitness_series') }}
    group by country_code
)

select
    countries.country_code,
    methods.method,
    case
        when not countries.has_pwt_data
            then 'The Penn World Table does not cover this economy, so it has no long history of income.'
        when methods.method in ('ar1', 'ar1_trend')
            then 'Fewer than eight of the last fifteen years have growth of GDP per head.'
        when fitness.last_year is null
            then
                'No fitness: the trade data leave this economy out, '
                || 'or its population or its exports are too small for the sample.'
        when fitness.last_year < countries.live_origin_year - {{ sps_carry_years() }}
            then
                'Fitness ends in ' || fitness.last_year || ', too long before '
                || countries.live_origin_year || '. Fetch newer trade data (BACI or the Atlas).'
        when methods.method in ('sps', 'sps_trend')
            then 'Too few economies have been near its fitness and income. More years of trade data may help.'
        else 'Its history of fitness and income is too short. Fetch more years of trade data.'
    end as reason
from countries
cross join methods
left join fitness on countries.country_code = fitness.country_code
left join live_forecasts
    on countries.country_code = live_forecasts.country_code and methods.method = live_forecasts.method
where live_forecasts.method is null

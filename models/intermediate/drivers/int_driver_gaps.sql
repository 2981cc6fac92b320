-- One row per economy with no live forecast from the trees.
with countries as (
    select * from {{ ref('int_countries') }}
),

forecasts as (
    select * from {{ ref('int_driver_forecasts') }}
)

select
    countries.country_code,
    'trees' as method,
    case
        when countries.live_origin_year is null
            then 'No source in use has its GDP.'
        when countries.live_origin_year < 1990
            then 'Its data ends before 1990, the first year that the trees forecast from.'
        else
            'It has no predictor for ' || countries.live_origin_year || ', or the panel is too '
            || 'short to learn from. Fetch the Penn World Table and World Development Indicators.'
    end as reason
from countries
anti join forecasts
    on
        countries.country_code = forecasts.country_code
        and countries.live_origin_year = forecasts.origin_year

-- One row per economy with no live PatternSync forecast.
{% set window_years = var('analogue_window_years') %}
with countries as (
    select * from {{ ref('int_countries') }}
),

indicators as (
    select * from {{ ref('int_analogue_indicators') }}
),

forecasts as (
    select * from {{ ref('int_analogue_forecasts') }}
),

uncovered as (
    select countries.*
    from countries
    anti join forecasts
        on
            countries.country_code = forecasts.country_code
            and countries.live_origin_year = forecasts.origin_year
),

base_periods as (
    select
        uncovered.country_code,
        uncovered.has_pwt_data,
        uncovered.live_origin_year,
        concat_ws(
            ', ',
            {% for column, label in analogue_series().items() %}
                if(count(indicators.{{ column }}) < {{ window_years }}, '{{ label }}', null){{ ',' if not loop.last }}
            {% endfor %}
        ) as missing_series
    from uncovered
    left join indicators
        on
            uncovered.country_code = indicators.country_code
            and uncovered.live_origin_year - indicators.year between 0 and {{ window_years }} - 1
    group by all
)

select
    country_code,
    'patternsync' as method,
    case
        when not has_pwt_data or live_origin_year is null
            then 'The Penn World Table does not cover this economy, so there is too little to match it on.'
        when missing_series != ''
            then
                'Some of the {{ window_years }} years to ' || live_origin_year || ' lack '
                || missing_series || '. Supply them in own_figures.csv, or try another PWT release.'
        else 'Fewer than 20 of its analogues have a known outcome. More years or economies would give more.'
    end as reason
from base_periods

-- One row per economy and method: why it would have no live forecast. rpt_coverage says if it has one.
{% set window_years = var('analogue_window_years') %}

with windows as (
    select
        country_code,
        concat_ws(
            ', ',
            {% for column, label in analogue_series().items() %}
                if(count({{ column }}) < {{ window_years }}, '{{ label }}', null){{ ',' if not loop.last }}
            {% endfor %}
        ) as missing_series
    from {{ ref('int_analogue_indicators') }}
    inner join {{ ref('int_countries') }} using (country_code)
    where live_origin_year - year between 0 and {{ window_years }} - 1
    group by country_code
),

fitness as (
    select
        country_code,
        max(year) as last_fitness_year
    from {{ ref('int_fitness_series') }}
    group by country_code
)

select
    country_code,
    method,
    case
        when method = 'production_function'
            then 'The Penn World Table in use has no capital stock for it in its last six years of data.'
        when method = 'patternsync' and missing_series != ''
            then
                'Some of the {{ window_years }} years to ' || live_origin_year || ' lack '
                || missing_series || '. Supply them in own_figures.csv, or try another PWT release.'
        when method = 'patternsync'
            then 'Fewer than 20 of its analogues have a known outcome. More years or economies would give more.'
        when method = 'trees' and live_origin_year < 1990
            then 'Its data ends before 1990, the first year that the trees forecast from.'
        when method = 'trees'
            then
                'It has no predictor for ' || live_origin_year || ', or the panel is too '
                || 'short to learn from. Fetch the Penn World Table and World Development Indicators.'
        -- The other reasons are those of SPS and its yardsticks.
        when not regexp_matches(method, '^(sps|ar1)') then null
        when not has_pwt_data
            then 'The Penn World Table does not cover this economy, so it has no long history of income.'
        when method in ('ar1', 'ar1_trend')
            then 'Fewer than eight of the last fifteen years have growth of GDP per head.'
        when last_fitness_year is null
            then
                'No fitness: the trade data leave this economy out, '
                || 'or its population or its exports are too small for the sample.'
        when last_fitness_year < live_origin_year - {{ sps_carry_years() }}
            then
                'Fitness ends in ' || last_fitness_year || ', too long before '
                || live_origin_year || '. Fetch newer trade data (BACI or the Atlas).'
        when method in ('sps', 'sps_trend')
            then 'Too few economies have been near its fitness and income. More years of trade data may help.'
        else 'Its history of fitness and income is too short. Fetch more years of trade data.'
    end as reason
from {{ ref('int_countries') }}
cross join {{ ref('methods') }}
left join windows using (country_code)
left join fitness using (country_code)

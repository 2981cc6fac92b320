-- One row per measure, economy and comparator, for the five years from the live origin.
with states as (
    select * from {{ ref('int_sps_states') }}
),

rents as (
    select * from {{ ref('int_indicators') }}
    where source = 'wdi' and indicator = 'NY.GDP.TOTL.RT.ZS'
)

select
    comparators.*,
    sqrt(
        pow(at_start.log_fitness - at_origin.log_fitness, 2)
        + pow(at_start.log_income - at_origin.log_income, 2)
    ) as distance,
    exp(at_start.log_fitness) as start_fitness,
    exp(at_end.log_fitness) as end_fitness,
    exp(at_start.log_income) as start_income_usd,
    exp(at_end.log_income) as end_income_usd,
    {{ yearly_growth_pct('at_end.log_income - at_start.log_income', 'at_end.year - at_start.year') }}
        as average_growth_pct,
    rents.value as resource_rents_pct,
    at_origin.source_note,
    (row_number() over (
        partition by comparators.measure, comparators.country_code
        order by distance, comparators.comparator_country_code
    ))::integer as comparator_rank
from {{ ref('int_sps_comparators') }} as comparators
inner join {{ ref('int_countries') }} as countries
    on comparators.country_code = countries.country_code and comparators.origin_year = countries.live_origin_year
{% for state, code, year in [
    ('at_origin', 'country_code', 'origin_year'),
    ('at_start', 'comparator_country_code', 'start_year'),
    ('at_end', 'comparator_country_code', 'end_year'),
] %}
    inner join states as {{ state }}
        on
            comparators.measure = {{ state }}.measure
            and comparators.{{ code }} = {{ state }}.country_code
            and comparators.{{ year }} = {{ state }}.year
{% endfor %}
left join rents
    on comparators.comparator_country_code = rents.country_code and comparators.start_year = rents.year

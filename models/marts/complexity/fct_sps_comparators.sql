-- One row per measure, economy and comparator, for the five years from the live origin.
select
    comparators.* exclude (protocol),
    (row_number() over (
        partition by comparators.measure, comparators.country_code
        order by comparators.distance, comparators.comparator_country_code
    ))::integer as comparator_rank
from {{ ref('int_sps_comparator_details') }} as comparators
inner join {{ ref('dim_countries') }} as countries using (country_code)
where comparators.protocol = 'standard' and comparators.origin_year = countries.live_origin_year

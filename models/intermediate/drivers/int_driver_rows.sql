-- One row per economy and year from 1970, with the growth of the five years that followed.
with flags as (
    select
        *,
        max(year) filter (where not is_extended) over (partition by country_code) as last_pwt_year
    from {{ ref('int_country_years') }}
)

select
    years.*,
    flags.last_pwt_year,
    -- An economy outside PWT has only the newest WEO's history, which no past origin may learn from.
    flags.last_pwt_year is not null and not flags.is_outlier as is_training_case
from ({{ driver_rows(ref('int_country_years')) }}) as years
inner join flags using (country_code, year)

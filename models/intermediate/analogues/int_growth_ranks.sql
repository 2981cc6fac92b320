-- One row per basis, economy and decade. Decades count back from the last published year.
with years as (
    select
        basis,
        country_code,
        year,
        real_gdp_musd,
        max(year) over (partition by basis) as last_year
    from {{ ref('int_panels') }}
    where not is_extended and real_gdp_musd > 0
),

decades as (
    select
        ends.basis,
        ends.country_code,
        ends.year as decade_end_year,
        percent_rank() over (
            partition by ends.basis, ends.year order by ends.real_gdp_musd / starts.real_gdp_musd
        ) as growth_rank
    from years as ends
    inner join years as starts
        on
            ends.basis = starts.basis
            and ends.country_code = starts.country_code
            and ends.year = starts.year + 10
    where (ends.last_year - ends.year) % 10 = 0
)

select
    later.*,
    earlier.growth_rank as previous_rank
from decades as later
inner join decades as earlier
    on
        later.basis = earlier.basis
        and later.country_code = earlier.country_code
        and later.decade_end_year = earlier.decade_end_year + 10

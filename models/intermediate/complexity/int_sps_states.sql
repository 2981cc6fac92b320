-- One row per protocol, measure, economy and year: a point in the plane of fitness and income.
with states as (
    select
        incomes.*,
        fitness.* exclude (country_code, year)
    from {{ ref('int_sps_incomes') }} as incomes
    inner join {{ ref('int_sps_fitness') }} as fitness using (country_code, year)
)

select
    'standard' as protocol,
    {{ var('sps_radius') }}::double as radius,
    *
from states
union all
select
    'paper' as protocol,
    0.6 as radius,
    *
from states
where
    measure = 'current_ppp_gdp_per_capita'
    and year between {{ sps_paper_first_year() }} and {{ sps_paper_last_year() }}
    and is_outcome
    and not is_fitness_carried

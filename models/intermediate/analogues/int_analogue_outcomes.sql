-- One row per basis, economy and analogue at the live origin: how it ranked then and ten years on.
with matches as (
    select * from {{ ref('int_analogue_matches') }}
),

panels as (
    select * from {{ ref('int_panels') }}
),

followed as (
    select
        matches.* exclude (dropped_series),
        later.real_gdp_growth_pct as growth_10_years_on_pct,
        100 * (pow(later.real_gdp_musd / base.real_gdp_musd, 0.1) - 1) as next_decade_growth_pct
    from matches
    inner join panels as base
        on
            matches.basis = base.basis
            and matches.analogue_country_code = base.country_code
            and matches.analogue_end_year = base.year
    left join panels as later
        on
            base.basis = later.basis
            and base.country_code = later.country_code
            and base.year + 10 = later.year
            and matches.origin_year >= later.year
)

select
    *,
    100 * percent_rank() over (
        partition by basis, country_code order by base_growth_pct
    ) as base_percentile,
    case
        when growth_10_years_on_pct is not null
            then 100 * percent_rank() over (
                partition by basis, country_code, growth_10_years_on_pct is null
                order by growth_10_years_on_pct
            )
    end as percentile_10_years_on
from followed

-- One row per economy and analogue, at the live origin, with how it ranked in its window and ten years on.
select
    matches.country_code,
    matches.analogue_rank,
    matches.origin_year,
    matches.analogue_country_code,
    matches.analogue_end_year - {{ var('analogue_window_years') }} + 1 as analogue_start_year,
    matches.analogue_end_year,
    matches.dtw_distance,
    matches.candidate_count,
    matches.base_growth_pct,
    100 * percent_rank() over (partition by matches.country_code order by matches.base_growth_pct) as base_percentile,
    later.real_gdp_growth_pct as growth_10_years_on_pct,
    if(growth_10_years_on_pct is null, null, 100 * percent_rank() over (
        partition by matches.country_code, growth_10_years_on_pct is null order by growth_10_years_on_pct
    )) as percentile_10_years_on,
    {{ compound_growth_pct('base.real_gdp_musd', 'later.real_gdp_musd', 10) }} as next_decade_growth_pct
from {{ ref('int_analogue_matches') }} as matches
inner join {{ ref('int_country_years') }} as base
    on matches.analogue_country_code = base.country_code and matches.analogue_end_year = base.year
left join {{ ref('int_country_years') }} as later
    on base.country_code = later.country_code and base.year + 10 = later.year and matches.origin_year >= later.year
order by matches.country_code, matches.analogue_rank

-- One row per economy and year, past and forecast.
with gaps as (
    select
        *,
        {{ as_growth_pct('log_gdp - log_potential') }} as output_gap_pct,
        origin_year = max(origin_year) over (partition by country_code) as is_live
    from {{ ref('int_output_gaps') }}
),

-- The gap that each past origin estimated for its own year, against today's estimate. We skip the last five years,
-- whose estimates have not settled. We also skip years over twenty back, which say little about today's data.
revisions as (
    select
        country_code,
        avg(abs(today.output_gap_pct - first_estimate.output_gap_pct)) as revision_pp
    from gaps as today
    inner join gaps as first_estimate using (country_code, year)
    where today.is_live and first_estimate.origin_year = year and today.origin_year - year between 5 and 20
    group by all
    having count(*) >= 10
)

select
    country_code,
    year,
    {{ as_growth_pct('break_pp + log_potential - ' ~ year_before('log_potential')) }} as potential_growth_pct,
    output_gap_pct,
    coalesce(revision_pp, (select median(world.revision_pp) from revisions as world)) as gap_revision_pp
from gaps
left join revisions using (country_code)
where is_live
order by country_code, year

-- One row per series, economy and year: PWT's level, corrected by own figures and then extended.
-- Other publishers lend growth rates only, so no level is ever spliced.
with pwt as (
    unpivot {{ ref('int_pwt') }}
    on real_gdp_musd, population_millions, employment_millions, human_capital_index,
    nominal_gdp_per_capita_usd
    into name series value level
),

published as (
    select
        series,
        country_code,
        year,
        level,
        {{ log_growth('level', 'series, country_code') }} / 100 as log_growth
    from pwt
    where level > 0
),

own_levels as (
    select
        indicator as series,
        country_code,
        year,
        value as level
    from {{ ref('int_own_figures') }}
),

series_names as (
    select distinct series from published
),

years as (
    select * from {{ ref('int_panel_years') }} cross join series_names
),

steps as (
    select
        series,
        country_code,
        year,
        years.is_extended,
        -- A corrected growth rate moves every later level with it.
        coalesce(
            own_levels.level,
            published.level * exp(sum(
                if(recent.source = 'own_figures', coalesce(recent.log_growth - published.log_growth, 0), 0)
            ) over so_far)
        ) as anchor,
        -- With no published rate, a series keeps the pace of PWT's last year.
        if(
            years.is_extended,
            coalesce(recent.log_growth, last_value(published.log_growth ignore nulls) over so_far, 0),
            0
        ) as step
    from years
    left join published using (series, country_code, year)
    left join own_levels using (series, country_code, year)
    left join {{ ref('int_recent_growth') }} as recent using (series, country_code, year)
    window so_far as (partition by series, country_code order by year)
),

chained as (
    select
        *,
        exp(sum(step) over (partition by series, country_code order by year)) as chain
    from steps
)

select
    series,
    country_code,
    year,
    coalesce(
        anchor,
        if(is_extended, chain * last_value(anchor / chain ignore nulls) over (
            partition by series, country_code order by year range 3 preceding
        ), null)
    ) as level
from chained

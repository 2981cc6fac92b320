-- One row per series, economy and year: the published level, carried on by published growth, and the
-- same with own figures applied. Other publishers lend growth rates only, so no level is ever spliced.
with base as (
    unpivot {{ ref('int_base_panel') }}
    on real_gdp_musd, population_millions, employment_millions, human_capital_index, capital_stock_musd,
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
    from base
    where level > 0
),

own as (
    select
        coalesce(rates.series, indicator) as series,
        country_code,
        year,
        any_value(value) filter (where rates.series is null) as level,
        ln(1 + any_value(value) filter (where rates.series is not null) / 100) as log_growth
    from {{ ref('int_own_figures') }}
    left join ({{ growth_indicators() }}) as rates using (indicator)
    group by all
),

years as (
    select
        *,
        -- A series that stopped over three years before the rest is not carried on.
        year > max(year) filter (where not is_past_base) over (partition by country_code) - 3 as is_recent
    from {{ ref('int_panel_years') }}
    cross join (select distinct series from published) as series_names
),

steps as (
    select
        series,
        country_code,
        year,
        years.is_past_base,
        years.is_recent,
        own.level is not null as is_own_level,
        if(years.is_past_base, recent.log_growth, published.log_growth) as published_log_growth,
        published.level as published_anchor,
        -- A corrected growth rate moves every later level with it.
        coalesce(
            own.level, published.level * exp(sum(coalesce(own.log_growth - published.log_growth, 0)) over so_far)
        ) as anchor,
        -- With no published rate, a series keeps its last pace. Schooling jumps with surveys, so it keeps its pace
        -- over the last decade.
        if(
            series = 'human_capital_index',
            list_avg((list(published.log_growth) filter (where published.log_growth is not null) over so_far)[-10:]),
            last_value(published.log_growth ignore nulls) over so_far
        ) as last_pace,
        if(years.is_past_base, coalesce(recent.log_growth, last_pace, 0), 0) as published_step,
        if(years.is_past_base, coalesce(own.log_growth, published_step), 0) as step
    from years
    left join published using (series, country_code, year)
    left join own using (series, country_code, year)
    left join {{ ref('int_recent_growth') }} as recent using (series, country_code, year)
    window so_far as (partition by series, country_code order by year)
),

chained as (
    select
        *,
        exp(sum(step) over so_far) as chain,
        exp(sum(published_step) over so_far) as published_chain
    from steps
    window so_far as (partition by series, country_code order by year)
)

select
    series,
    country_code,
    year,
    {%- for kind in ['', 'published_'] %}
    coalesce({{ kind }}anchor, if(
        is_past_base,
        {{ kind }}chain * last_value(if(is_recent, {{ kind }}anchor / {{ kind }}chain, null) ignore nulls) over so_far,
        null
    )) as {{ kind }}level,
    {%- endfor %}
    published_log_growth,
    is_own_level
from chained
window so_far as (partition by series, country_code order by year)

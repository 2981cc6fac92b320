-- The published paths must be what a reader gets by following fct_analogues through the panel.
-- Planted fault: update fct_analogue_paths set median_pct = median_pct + 0.01 where country_code = 'KEN'
with followed as (
    select
        analogues.country_code,
        analogues.origin_year + years.year - analogues.analogue_end_year as target_year,
        years.real_gdp_growth_pct as growth_pct
    from {{ ref('fct_analogues') }} as analogues
    inner join {{ ref('int_country_years') }} as years
        on
            analogues.analogue_country_code = years.country_code
            and years.year between analogues.analogue_end_year + 1 and analogues.origin_year
),

-- The median is checked by counting: median() would hold every outcome, and they grow with the
-- square of the economies.
sides as (
    select
        country_code,
        target_year,
        paths.analogue_count,
        paths.median_pct,
        count(followed.growth_pct) as outcomes,
        count(*) filter (where followed.growth_pct < paths.median_pct - 1e-9) as below,
        count(*) filter (where followed.growth_pct > paths.median_pct + 1e-9) as above,
        max(followed.growth_pct) filter (where followed.growth_pct < paths.median_pct - 1e-9) as next_below,
        min(followed.growth_pct) filter (where followed.growth_pct > paths.median_pct + 1e-9) as next_above
    from {{ ref('fct_analogue_paths') }} as paths
    left join followed using (country_code, target_year)
    group by all
)

select * from sides
where
    analogue_count != outcomes
    or (median_pct is null) != (analogue_count < 20)
    or 2 * greatest(below, above) > outcomes
    -- With exactly half on a side, the median lies midway between the two middle outcomes.
    or abs(
        (if(2 * below = outcomes, next_below, median_pct) + if(2 * above = outcomes, next_above, median_pct)) / 2
        - median_pct
    ) > 1e-9

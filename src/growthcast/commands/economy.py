"""One economy's story as small tables, for the terminal and the workbook. $1 is its code."""

SUMMARY = """
    select * from dim_countries
    left join rpt_outlook_summary using (country_code)
    where country_code = $1
"""

OUTLOOK = """
    select * from rpt_outlook
    where country_code = $1
    qualify year > max(year) filter (where kind != 'forecast') over () - $2
    order by year
"""

METHODS = """
    select
        label as "Method",
        max(average_growth_pct) filter (where measure = 'real_gdp') as "Real GDP",
        max(average_growth_pct) filter (where measure = 'real_gdp_per_capita') as "Per head"
    from fct_forecasts
    join dim_countries using (country_code)
    join dim_methods using (method)
    where
        country_code = $1 and origin_year = live_origin_year and target_year = origin_year + 5
        and measure in ('real_gdp', 'real_gdp_per_capita')
    group by label, display_order
    order by display_order
"""

FITNESS_NOTE = """
    select 'SPS rests on export fitness. ' || arg_max(source_note, year) as note
    from fct_sps_states
    having count(*) > 0
"""

DECADES = """
    select
        first_year || '–' || last_year as "Years",
        capital_deepening_pp as "Capital",
        tfp_pp as "Productivity",
        human_capital_pp as "Schooling",
        employment_pp as "Employment",
        gdp_per_capita_log_growth_pct as "Total"
    from fct_growth_decomposition_periods
    where country_code = $1 and period like '%s' and first_year >= 1980
    order by first_year
"""

POTENTIAL = """
    select
        year as "Year",
        from_capital_pp as "Capital",
        from_tfp_pp as "Productivity",
        from_human_capital_pp as "Schooling",
        from_labour_pp as "Labour",
        log_growth_pct as "Total"
    from fct_projections
    where country_code = $1 and scenario = 'baseline'
    order by year
"""

SCENARIOS = """
    select scenario, year, growth_pct from fct_projections
    where country_code = $1
    order by scenario != 'baseline', scenario, year
"""

ANALOGUE_PATHS = """
    select
        target_year as "Year",
        median_pct as "Median",
        p25_pct as "Lower quartile",
        p75_pct as "Upper quartile"
    from fct_analogue_paths
    where country_code = $1
    order by target_year
"""

CLOSEST_ANALOGUES = """
    select analogue.country_name, analogue_end_year as end_year
    from fct_analogue_peers as peers
    join dim_countries as analogue on analogue.country_code = peers.analogue_country_code
    where peers.country_code = $1 and peer_rank <= 5
    order by peer_rank
"""

DRIVERS = """
    select label as "Predictor", contribution_pp as "Contribution"
    from fct_driver_contributions
    where country_code = $1
    qualify year = max(year) over ()
    order by abs(contribution_pp) desc, predictor
    limit 10
"""

GAPS = """
    select string_agg(coalesce(label, method), '; ' order by display_order) as methods, reason
    from rpt_coverage
    left join dim_methods using (method)
    where country_code = $1 and not is_covered and method not like 'data:%'
    group by reason
    order by min(display_order)
"""

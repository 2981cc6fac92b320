"""Every query of the report. Each runs once, whatever the number of briefs."""

# At constant prices the plane needs no source but the bundled ones, and a move up is real growth.
PLANE = "measure = 'real_gdp_per_capita'"

WORLD = {
    "build": "from rpt_build",
    "economies": """
        from dim_countries left join rpt_outlook_summary using (country_code)
        order by five_year_growth_pct is null, strip_accents(country_name)
    """,
    "standard_test": """
        from rpt_standard_test join dim_methods using (method)
        where outcomes = 'pwt' order by display_order, origins
    """,
    "real_time_test": "from rpt_real_time_test",
    "accuracy": """
        from rpt_accuracy join dim_methods using (method)
        where measure = 'real_gdp' and sample = 'world' and horizon_years = 5
        order by mae_pp, method
    """,
    "intervals": """
        from rpt_interval_accuracy join dim_methods using (method)
        where sample = 'world' and horizon_years = 5 order by display_order, level_pct
    """,
    "predictors": "select is_used from rpt_driver_predictors",
    "importance": """
        from rpt_driver_importance where sample = 'world' order by importance_rank limit 15
    """,
    "dependence": """
        select importance_rank, curve.* from rpt_driver_dependence as curve
        join rpt_driver_importance using (sample, predictor)
        where sample = 'world' and importance_rank <= 6 order by importance_rank, bin
    """,
    "positions": f"""
        select country_name, year, exp(log_fitness) as fitness, exp(log_income) as income_usd
        from fct_sps_states join dim_countries using (country_code)
        where {PLANE} qualify year = max(year) over () order by country_code
    """,
    "vector_field": f"from rpt_sps_vector_field where {PLANE} order by all",
    "predictability_map": f"from rpt_predictability_map where {PLANE} order by all",
    "opportunity_years": "select distinct year from fct_export_opportunities",
    "replication": "from rpt_replication order by paper, item",
    "sources": """
        select
            coalesce(title, upper(source[1]) || replace(source[2:], '_', ' ')) as title,
            publisher,
            licence,
            max(release) filter (where regexp_matches(release, '[0-9]')) as release,
            min(first_year) as first_year,
            max(last_year) as last_year,
            count(file) as files,
            source
        from (from rpt_sources where status = 'used') full join dim_sources using (source)
        group by all order by files = 0, title
    """,
    "files": "from rpt_sources order by status != 'used', file",
}

# `asked` is the rows of dim_countries that get a brief.
ECONOMY = {
    "coverage": "from rpt_coverage semi join asked using (country_code) where not is_covered",
    "outlook": """
        select rpt_outlook.* from rpt_outlook join asked using (country_code)
        where year >= live_origin_year - 20 order by year
    """,
    "methods": """
        select country_code, method, measure, label, description, average_growth_pct
        from fct_forecasts join asked using (country_code) join dim_methods using (method)
        where origin_year = live_origin_year and target_year = origin_year + 5
        order by display_order
    """,
    "decades": """
        from fct_growth_decomposition_periods semi join asked using (country_code)
        where period like '%s' order by first_year
    """,
    "potential": """
        from fct_projections semi join asked using (country_code)
        where scenario = 'baseline' order by year
    """,
    "scenarios": """
        select country_code, scenario, year, growth_pp, gdp_level_pct
        from fct_scenario_differences semi join asked using (country_code)
        where scenario not in ('baseline', 'paper_trends') order by scenario, year
    """,
    "levers": "from rpt_scenario_levers semi join asked using (country_code) order by file_row",
    "targets": "from fct_targets semi join asked using (country_code) order by by_year, level",
    "peers": """
        from fct_analogue_peers semi join asked using (country_code) order by peer_rank
    """,
    "peer_paths": """
        from fct_analogue_peer_paths semi join asked using (country_code)
        where years_after_window <= 10 order by peer_rank, aligned_year
    """,
    "prediction": """
        from fct_driver_predictions semi join asked using (country_code)
        qualify year = max(year) over (partition by country_code)
    """,
    "contributions": """
        from fct_driver_contributions semi join asked using (country_code)
        qualify year = max(year) over (partition by country_code)
        order by abs(contribution_pp) desc, predictor
    """,
    "fitness": """
        select fct_fitness.* from fct_fitness join asked using (country_code)
        qualify row_number() over (
            partition by country_code order by year > live_origin_year, year desc
        ) = 1
    """,
    "track": f"""
        select *, exp(log_fitness) as fitness, exp(log_income) as income_usd
        from fct_sps_states semi join asked using (country_code) where {PLANE} order by year
    """,
    "comparators": f"""
        from fct_sps_comparators semi join asked using (country_code)
        where {PLANE} and comparator_rank <= 6 order by comparator_rank
    """,
    "opportunities": """
        from fct_export_opportunities semi join asked using (country_code)
        where opportunity_rank <= 10 order by opportunity_rank
    """,
    "record": """
        from rpt_accuracy_by_country semi join asked using (country_code)
        join dim_methods using (method)
        where measure = 'real_gdp' order by display_order
    """,
    "past_forecasts": """
        select country_code, method, origin_year, average_growth_pct, average_outcome_pct
        from fct_forecast_errors semi join asked using (country_code)
        where measure = 'real_gdp' and horizon_years = 5 and origin_year >= 1999
            and method in ('combined', 'combined_history', 'imf_weo')
        order by origin_year
    """,
}

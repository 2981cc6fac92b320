"""Every query of the report, `show` and the workbook's own sheets."""

# At constant prices the plane needs no source but the bundled ones, and a move up is real growth.
PLANE = "measure = 'real_gdp_per_capita'"

WORLD = {
    "build": "from rpt_build",
    "economies": """
        from dim_countries left join rpt_outlook_summary using (country_code)
        order by five_year_growth_pct is null, strip_accents(country_name)
    """,
    "groups": """
        from rpt_group_outlook_summary
        join (select distinct group_name, group_kind from dim_groups) using (group_name)
        order by list_position(['own', 'world', 'income', 'region', 'bloc'], group_kind), group_name
    """,
    "trade_files": "select distinct source from fct_trade_sample",
    "methods": "from dim_methods order by display_order",
    "standard_test": """
        from rpt_standard_test join dim_methods using (method)
        where outcomes = 'pwt' order by display_order, origins != '1999-2018', origins
    """,
    "long_run": """
        select horizon_years, ours.cases, ours.mae_pp, yardstick.cases as constant_cases,
            yardstick.mae_pp as constant_mae_pp
        from rpt_accuracy as ours
        join rpt_accuracy as yardstick using (measure, sample, horizon_years)
        where ours.method = 'combined_history' and yardstick.method = 'constant'
            and measure = 'real_gdp' and sample = 'world' and horizon_years % 5 = 0
        order by horizon_years
    """,
    "recent_record": "from rpt_recent_record where method = 'combined' order by origin_year",
    "tested_origins": """
        select [min(origin_year), max(origin_year)] as span from rpt_accuracy_by_origin
        where horizon_years = 5 and origin_year >= 1999
    """,
    "group_accuracy": """
        select *, coverage_80_pct as coverage_pct from rpt_group_accuracy
        anti join dim_groups using (group_name) where horizon_years = 5
    """,
    "rivals": """
        from rpt_rival_accuracy where horizon_years in (1, 5, 10) order by forecaster, horizon_years
    """,
    "accuracy": """
        from rpt_accuracy join dim_methods using (method)
        where measure = 'real_gdp' and sample = 'world' and horizon_years = 5
        order by mae_pp, method
    """,
    "intervals": """
        from rpt_interval_accuracy join dim_methods using (method)
        where sample = 'world' and horizon_years = 5 order by display_order, level_pct
    """,
    "positions": f"""
        select country_name, year, exp(log_fitness) as fitness, exp(log_income) as income_usd
        from fct_sps_states join dim_countries using (country_code)
        where {PLANE} qualify year = max(year) over () order by country_code
    """,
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

# Opens each query below. $1 is the codes of the economies to read.
ASKED = """
    with asked as (
        from dim_countries
        left join (select country_code, origin_year, method as headline from rpt_outlook_summary)
            using (country_code)
        where list_contains($1::varchar[], country_code)
    )
"""

GROUP = {
    "outlook": "from rpt_group_outlook where year >= 1990 order by year",
    "members": "from dim_groups",
    "parts": "from rpt_group_members order by gdp_share_pct desc, country_code",
    "sources": "from rpt_group_growth_sources order by first_year",
    "scenarios": """
        select paths.*, label, description, kind, display_order
        from fct_group_projections as paths join dim_scenarios using (scenario)
        join rpt_group_outlook_summary using (group_name)
        where kind in ('reform', 'downside', 'own') and year <= origin_year + 15
        qualify bool_and(applies_to_all) over (partition by group_name, scenario)
        order by display_order, scenario, year
    """,
    "record": "from rpt_group_accuracy where horizon_years in (1, 3, 5) order by horizon_years",
}

ECONOMY = {
    "coverage": """
        select gaps.*, label from rpt_coverage as gaps semi join asked using (country_code)
        left join dim_methods using (method)
        where not is_covered and not regexp_matches(method, '^(data:|sps|ar1|last_growth|constant)')
        order by display_order
    """,
    "outlook": """
        select rpt_outlook.* from rpt_outlook join asked using (country_code)
        where year >= live_origin_year - 15 order by year
    """,
    "reasons": "from rpt_outlook_reasons semi join asked using (country_code) order by step_order",
    "own_figures": "from rpt_own_figures semi join asked using (country_code) where is_applied",
    "adjustments": """
        from rpt_adjustments semi join asked using (country_code)
        where is_applied order by year, indicator
    """,
    "overheating": """
        select fct_overheating.* from fct_overheating join asked using (country_code)
        where year = published_origin_year
    """,
    "checks": """
        from rpt_forecast_checks semi join asked using (country_code)
        where is_latest order by published desc, forecaster
    """,
    "plan": """
        select country_code, forecaster, year, growth_pct from fct_rival_forecasts
        semi join (
            from rpt_forecast_checks semi join asked using (country_code)
            qualify row_number() over (
                partition by country_code order by published desc, forecaster
            ) = 1
        ) using (forecaster, published, country_code)
        order by year
    """,
    # Yardsticks are there to be beaten, and belong on the scoreboard alone.
    "methods": """
        select country_code, method, label, description, average_growth_pct
        from fct_forecasts as forecasts join asked using (country_code)
        join dim_methods using (method)
        where measure = 'real_gdp' and forecasts.origin_year = published_origin_year
            and target_year = published_origin_year + 5
            and method not in ('last_growth', 'constant')
        order by display_order
    """,
    "decades": """
        from fct_growth_decomposition_periods semi join asked using (country_code)
        join (
            select
                country_code, year // 10 * 10 || 's' as period,
                countif(tfp_includes_human_capital) as years_without_schooling
            from fct_growth_decomposition group by all
        ) using (country_code, period)
        order by first_year
    """,
    "potential": """
        select fct_potential_output.* from fct_potential_output join asked using (country_code)
        where year = origin_year
    """,
    "baseline": """
        select
            country_code, year, growth_pct, log_growth_pct, columns('^from_'), gni_per_capita_usd
        from fct_projections semi join asked using (country_code)
        where scenario = 'baseline' order by year
    """,
    "capital": "from fct_capital_assumptions semi join asked using (country_code)",
    "levers": "from fct_levers semi join asked using (country_code)",
    "production_inputs": """
        from fct_baseline_paths semi join asked using (country_code)
        where year <= last_target_year order by year
    """,
    "scenarios": """
        select
            country_code, scenario, label, description, kind, display_order,
            year, growth_pp, gdp_level_pct
        from fct_scenario_differences join dim_scenarios using (scenario)
        join asked using (country_code)
        where kind in ('reform', 'downside', 'own') and year <= origin_year + 15
        order by display_order, scenario, year
    """,
    "scenario_growth": """
        select country_code, label, year, growth_pct
        from fct_projections join dim_scenarios using (scenario)
        semi join asked using (country_code)
        where kind in ('reform', 'downside', 'own') order by display_order, scenario, year
    """,
    "scenario_levers": """
        from rpt_scenario_levers semi join asked using (country_code)
        where status = 'applied' order by file_row
    """,
    "scenarios_not_run": """
        select country_code, label, min(reason) as reason
        from rpt_scenario_levers semi join asked using (country_code)
        join dim_scenarios using (scenario)
        group by country_code, label, display_order having not bool_or(status = 'applied')
        order by display_order, label
    """,
    "targets": """
        select *, (select max(year) from fct_baseline_paths) as last_year
        from fct_targets semi join asked using (country_code) order by by_year, unit, level
    """,
    "analogue_paths": """
        from fct_analogue_paths semi join asked using (country_code) order by target_year
    """,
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
        join (select predictor, variable, transform from rpt_driver_predictors) using (predictor)
        semi join (select country_code, max(year) as year from fct_driver_predictions group by all)
            using (country_code, year)
        order by abs(contribution_pp) desc, predictor
    """,
    "fitness": """
        select fct_fitness.* from fct_fitness join asked using (country_code)
        qualify row_number() over (
            partition by country_code order by year > live_origin_year, year desc
        ) = 1
    """,
    "trade_sample": """
        from (select * rename (exporter as country_code) from fct_trade_sample)
        semi join asked using (country_code)
        qualify year = max(year) over (partition by country_code)
    """,
    "track": f"""
        select *, exp(log_fitness) as fitness, exp(log_income) as income_usd
        from fct_sps_states semi join asked using (country_code)
        where {PLANE} and source_note in (select source_note from fct_fitness where is_detailed)
        order by year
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
        select scores.* from rpt_accuracy_by_country as scores join asked using (country_code)
        where measure = 'real_gdp' and method = headline
    """,
    "past_forecasts": """
        select country_code, method, origin_year, average_growth_pct, average_outcome_pct
        from fct_forecast_errors semi join asked using (country_code)
        where measure = 'real_gdp' and horizon_years = 5 and origin_year >= 1999
            and method in ('combined', 'combined_history', 'imf_weo')
        order by origin_year
    """,
}

name: growthcast
version: "0.3.0"
profile: growthcast
require-dbt-version: [">=1.11.0", "<1.12.0"]

model-paths: [models, python_models]
test-paths: [tests/dbt]

flags:
  send_anonymous_usage_stats: false
  # A partial build runs no test that needs a table it has not built.
  indirect_selection: buildable
  log_level_file: info
  skip_nodes_if_on_run_start_fails: true

# docs/settings.md says what each means; macros/build/settings.sql checks them.
vars:
  pwt_release: null
  last_data_year: null
  end_year: null
  frontier_growth_pct: null
  analogue_window_years: 5
  analogue_top_pct: 2
  sps_radius: 0.6
  rca_min_population_millions: 1
  rca_min_exports_musd: 100
  tune_trials: 0

on-run-start: "{{ open_build() }}"
on-run-end: "{{ close_build(results) }}"

models:
  growthcast:
    # A view over a file would break in any other tool.
    +materialized: table
    +persist_docs: {relation: true, columns: true}

    # Tuning and diagnostics go to the schema `details`. generate_schema_name.sql places the rest.
    marts:
      accounting:
        fct_capital_assumptions: &details {+schema: details}
        rpt_projection_accuracy: *details
        rpt_tfp_fade: *details
      analogues:
        fct_analogue_peer_paths: *details
        rpt_analogue_outperformers: *details
        rpt_analogue_persistence: *details
      complexity:
        fct_sps_paths: *details
        fct_trade_sample: *details
        rpt_income_on_fitness: *details
        rpt_predictability_map: *details
      drivers:
        fct_driver_categories: *details
        fct_driver_fold_scores: *details
        fct_driver_models: *details
        fct_driver_trials: *details
        rpt_driver_comparison: *details
        rpt_driver_coverage: *details
        rpt_driver_dependence: *details
        rpt_driver_predictors: *details
        rpt_driver_thresholds: *details
        rpt_driver_windows: *details
      scenarios:
        fct_levers: *details
        rpt_projection_comparison: *details
        rpt_projection_comparison_groups: *details
        rpt_scenario_levers: *details
      papers:
        rpt_replication: {+schema: main}
    # These are in python_models/.
    analogues:
      rpt_rank_regression: *details
    complexity:
      rpt_sps_accuracy: *details
      rpt_sps_sector_errors: *details
      rpt_sps_sensitivity: *details

seeds:
  # Or dbt would keep a seed's old columns.
  +full_refresh: true

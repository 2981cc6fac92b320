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

seeds:
  # Or dbt would keep a seed's old columns.
  +full_refresh: true

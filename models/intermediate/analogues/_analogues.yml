models:
  - name: int_analogue_indicators
    description: One row per basis, economy and year, with the six series that PatternSync matches on.
  - name: int_analogue_searches
    description: One row per basis, dropped series, economy and origin for which analogues are sought.
  - name: int_analogue_matches
    description: One row per basis, economy and analogue, at the live origin.
  - name: int_analogue_paths
    description: >
      One row per basis, dropped series, economy, origin and target year. It has the columns of
      fct_analogue_paths, for past origins too.
  - name: int_analogue_outcomes
    description: One row per basis, economy and analogue, with its rank then and ten years on.
  - name: int_analogue_standings
    description: One row per economy, with the five-point band of its own percentile.
  - name: int_analogue_forecasts
    description: One row per economy, origin and target year with at least 20 analogues.
  - name: int_analogue_gaps
    description: One row per economy with no live PatternSync forecast.
  - name: int_growth_ranks
    description: One row per basis, economy and decade, with its growth rank (0-1) then and a decade before.
  - name: int_analogue_paper_errors
    description: One row per forecaster, dropped series, economy, origin and target year of the IMF paper's backtest.
  - name: int_analogue_table_1
    description: One row per cell of the IMF paper's table 1 that public data can give.
  - name: int_analogue_case_study
    description: One row per figure of the IMF paper's case study of Cambodia.
  - name: int_analogue_replication
    description: One row per PatternSync figure that the IMF paper publishes.

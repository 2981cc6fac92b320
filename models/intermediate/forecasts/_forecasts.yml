models:
  - name: int_accuracy_tests
    description: One row per row of the scoreboard.

  - name: int_blends
    description: One row per economy, origin and horizon, with the combinations' terms.

  - name: int_combined_forecasts
    description: One row per combination, economy, origin and target year.

  - name: int_constant_forecasts
    description: One row per economy, origin and target year.

  - name: int_error_sums
    description: One row per row of the scoreboard and economy, or origin.

  - name: int_export_signals
    description: One row per economy and origin, with its ranks by exports and by income.

  - name: int_growth_records
    description: One row per economy and year, with its recent growth as known then.

  - name: int_imf_forecasts
    description: One row per measure, economy, WEO edition and target year.

  - name: int_imf_paths
    description: One row per economy, origin and target year, with the IMF's past bias.

  - name: int_imf_record
    description: One row per economy and origin, with the IMF's past errors.

  - name: int_imf_revisions
    description: One row per WEO edition and economy, with its revision since the edition before.

  - name: int_interval_widths
    description: One row per combined forecast that has past errors to go by.

  - name: int_long_run_anchors
    description: One row per economy, origin and horizon from year 10, with the growth that it moves toward.

  - name: int_long_run_standings
    description: One row per economy and origin, with the frontier's pace and the economy's distance from it.

  - name: int_member_forecasts
    description: One row per member of the combination, measure, economy, origin and target year.

  - name: int_member_paths
    description: One row per member of the combination, economy, origin and horizon.

  - name: int_model_paths
    description: One row per combination, economy, origin and horizon. Live paths run on to 2075.

  - name: int_newest_imf_growth
    description: One row per economy and year of the newest WEO edition.

  - name: int_per_head_growth_as_known
    description: One row per origin, economy and year up to it.

  - name: int_publishers_gdp_levels
    description: One row per publisher, economy and year.

  - name: int_recent_worker_growth
    description: One row per origin, economy and each of its last twenty years.

  - name: int_regression_features
    description: One row per economy and year, with what was known of it then.

  - name: int_regression_fits
    description: One row per economy, origin and horizon.

  - name: int_regression_forecasts
    description: One row per economy, origin and target year.

  - name: int_risk_signs
    description: One row per economy and origin.

  - name: int_sample_cases
    description: One row per scoreboard sample, economy and origin.

models:
  - name: raw_adjustments
    description: One row per file of adjustments, economy, indicator and year.
  - name: stg_adjustments
    description: One row per economy, indicator and year that the user adjusts.

models:
  - name: raw_adjustments
    description: One row per file of adjustments, economy, indicator and year.
  - name: stg_adjustments
    description: One row per economy, indicator and year that the user adjusts.
  - name: int_adjustment_checks
    description: One row per adjustment of a forecast year, with a message if it looks like a slip.

models:
  - name: int_last_growth_forecasts
    description: One row per measure, economy, origin and target year.

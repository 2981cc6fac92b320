models:
  - name: int_forecasts
    description: One row per method, measure, economy, origin and target year, from the published data.

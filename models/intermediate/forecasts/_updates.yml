models:
  - name: int_forecasts
    description: One row per method, measure, economy, origin and target year, from the published data.

  - name: int_updated_forecasts
    description: One row per economy and year ahead, with the model's forecast after the user's newer figures.

  - name: int_adjustments
    description: One row per adjustment of a year that the outlook forecasts.

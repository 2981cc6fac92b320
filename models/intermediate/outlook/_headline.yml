models:
  - name: int_origin_levels
    description: GDP, population and income at the live origin. One row per economy with an outlook.

  - name: int_output_series
    description: Log GDP as known and foreseen at an origin, less its breaks. One row per economy, origin and year.

  - name: int_output_gaps
    description: That series with its trend. One row per economy, origin and year.

  - name: int_headline_forecasts
    description: One row per economy and target year from its live origin.

  - name: int_outlook_reasons
    description: One row per economy, year and step from the IMF's figure to ours.

models:
  - name: int_driver_rows
    description: One row per economy and year from 1970, with the growth of the next five years.

  - name: int_driver_partner_growth
    description: One row per direction of trade, economy and year.

  - name: int_driver_derived_series
    description: One row per series, economy and year, for series that combine published ones.

  - name: int_driver_series
    description: One row per series, economy and year, for series that a predictor names.
    data_tests: [{unique_key: {arguments: {columns: [series, country_code, year]}}}]

  - name: int_driver_transforms
    description: One row per series, economy and observed year, with every transform.

  - name: int_driver_values
    description: One row per economy, year and predictor that has a value.

  - name: int_driver_forecasts
    description: One row per economy and origin from 1990.

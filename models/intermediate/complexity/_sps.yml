models:
  - name: int_sps_incomes
    description: One row per measure of income per head, economy and year, with current PPP extended to the live origin.

  - name: int_sps_fitness
    description: One row per economy and year, with fitness floored and carried forward.

  - name: int_sps_states
    description: One row per measure, economy and year that has both fitness and income.

  - name: int_sps_moves
    description: One row per measure, economy, origin and horizon. The comparators' mean change in logs.

  - name: int_sps_kernel_moves
    description: One row per measure, economy, origin and horizon. The Gaussian-weighted mean change in logs.

  - name: int_sps_trend_moves
    description: One row per measure, economy, origin and horizon. SPS plus the trend terms.

  - name: int_sps_velocity_moves
    description: One row per measure, economy, origin and horizon. Kernel SPS blended with the economy's own past.

  - name: int_sps_radius_moves
    description: One row per measure, trial radius, economy, origin and horizon of five years or more.

  - name: int_autoregression_moves
    description: One row per method, measure, economy, origin and horizon.

  - name: int_sps_all_moves
    description: One row per method, measure, economy, origin and horizon. Every method's change in log income.

  - name: int_sps_forecasts
    description: One row per method, measure, economy, origin and target year.
    data_tests:
      - unique_key: {arguments: {columns: [method, measure, country_code, origin_year, target_year]}}

  - name: int_sps_comparators
    description: One row per measure, economy, live origin and five-year comparator.

  - name: int_sps_outcomes
    description: One row per measure, economy with fitness, origin and horizon of five to ten years.

  - name: int_sps_cases
    description: One row per method, measure, economy and origin from 2005 to 2010. Five-year forecasts with outcomes.

  - name: int_sps_sensitivity_cases
    description: One row per measure, radius, horizon, economy and origin, on the cases common to all.

  - name: int_sps_sector_cases
    description: One row per measure, sector, economy and origin.

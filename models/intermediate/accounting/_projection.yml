models:
  - name: int_projection_trends
    description: Each input's level and trend as known at an origin. One row per economy and origin.
  - name: int_projection_runs
    description: The projections to make, with their trends. One row per run (live, backtest), economy and origin.
  - name: int_participation_paths
    description: Participation with its regional bounds. One row per run, economy, origin, sex, age group and year.
  - name: int_projection_labour
    description: Growth of labour and population. One row per run, economy, origin and year.
  - name: int_projection_paths
    description: Inputs with the growth they give. One row per run, set of trends, economy, origin and year.
  - name: int_projection_forecasts
    description: supply_trends as forecasts. One row per economy, origin and target year.
  - name: int_investment_rates
    description: The official investment rate, with own figures and the IMF's forecasts. One row per economy and year.
  - name: raw_scenarios
    description: The user's scenarios. One row per row of a file.
  - name: raw_targets
    description: The user's targets for income per head. One row per row of a file.

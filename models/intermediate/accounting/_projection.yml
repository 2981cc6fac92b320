models:
  - name: int_projection_trends
    description: Each input's level and trend as known at an origin. One row per economy and origin.
  - name: int_projection_runs
    description: The projections to make, with their trends. One row per run (live, backtest), economy and origin.
  - name: int_aged_cohorts
    description: Each UN year's population, aged forward. One row per known_to_year, economy, sex, cohort and fifth year.
  - name: int_demography_paths
    description: >
      Growth of population and of those aged 15 to 64, in log points, as foreseen at an origin. One row per
      economy, origin and later year; a live origin runs on to 2075.
  - name: int_population_paths
    description: >
      Yearly population. One row per known_to_year, economy, sex, age group and year: the UN's path where
      known_to_year is null, and otherwise that year's population aged forward.
  - name: int_participation_paths
    description: Participation with its regional bounds. One row per run, economy, origin, sex, age group and year.
  - name: int_projection_labour
    description: Growth of labour and population. One row per run, economy, origin and year.
  - name: int_projection_paths
    description: Inputs with the growth they give. One row per run, set of trends, economy, origin and year.
  - name: int_projection_forecasts
    description: supply_trends as forecasts. One row per economy, origin and target year.
  - name: int_scenario_levers
    description: What became of each lever. One row per scenario, economy and row of the scenario's file.
  - name: int_plan_notes
    description: What the build's summary says of the user's scenarios and targets. One row per sentence.
  - name: int_investment_rates
    description: The official investment rate, with own figures and the IMF's forecasts. One row per economy and year.
  - name: int_origin_levels
    description: GDP, population and income at the live origin. One row per economy with an outlook.
  - name: int_scenario_paths
    description: Inputs and growth to 2075. One row per scenario with levers, economy and year.
  - name: int_output_series
    description: Log GDP as known and foreseen at an origin, less its breaks. One row per economy, origin and year.
  - name: int_output_gaps
    description: That series with its trend. One row per economy, origin and year.
  - name: int_target_odds
    description: The growth that a target needs, its chance and its precedents. One row per target not yet reached.
  - name: int_targets
    description: The gain in income that each target needs. One row per economy, level, unit and year.
  - name: int_target_solutions
    description: The constant lever that reaches a target. One row per target and lever (investment, tfp).
  - name: raw_scenarios
    description: The user's scenarios. One row per row of a file.
  - name: raw_targets
    description: The user's targets for income per head. One row per row of a file.

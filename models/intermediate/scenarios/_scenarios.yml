models:
  - name: int_scenario_levers
    description: What became of each lever. One row per scenario, economy and row of the scenario's file.

  - name: int_plan_notes
    description: What the build's summary says of the user's scenarios and targets. One row per sentence.

  - name: int_scenario_paths
    description: Inputs and growth to 2075. One row per scenario with levers, economy and year.

  - name: int_target_odds
    description: The growth that a target needs, its chance and its precedents. One row per target not yet reached.

  - name: int_targets
    description: The gain in income that each target needs. One row per economy, level, unit and year.

  - name: int_target_solutions
    description: The constant lever that reaches a target. One row per target and lever (investment, tfp).

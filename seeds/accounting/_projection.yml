seeds:
  - name: worked_scenarios
    description: Example scenarios, in the format of the user's scenarios.csv. One row per lever.
    config:
      column_types:
        {scenario: varchar, country: varchar, lever: varchar, from_year: integer, to_year: integer, value: double}
  - name: lever_ranges
    description: One row per lever, with the input that it sets and the values that a scenario, what_if or a target's search may give it.
    config:
      column_types: {lever: varchar, sets: varchar, lowest: integer, highest: integer}
  - name: scenario_labels
    description: Names for people of the scenarios that every warehouse has. One row per scenario, in display order.
    config:
      column_types: {scenario: varchar, label: varchar, description: varchar, kind: varchar}
  - name: income_thresholds
    description: >
      Where the World Bank's upper three income groups start, in GNI per head by the Atlas method, current US$.
      One row per year of the data; the World Bank announces each in July of the next.
    config:
      column_types: {year: integer, lower_middle_income: double, upper_middle_income: double, high_income: double}

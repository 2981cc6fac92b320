seeds:
  - name: published_projection_figures
    description: Figures from section 4.1 of IMF Working Paper 25/168. One row per figure.
    config:
      column_types: {paper: varchar, item: varchar, published: double, tolerance: double, likely_cause: varchar}
  - name: worked_scenarios
    description: Example scenarios, in the format of the user's scenarios.csv. One row per lever.
    config:
      column_types:
        {scenario: varchar, country: varchar, lever: varchar, from_year: integer, to_year: integer, value: double}

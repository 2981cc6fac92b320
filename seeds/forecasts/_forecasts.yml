seeds:
  - name: methods
    description: One row per forecasting method.
    config:
      column_types: {method: varchar, label: varchar, description: varchar, display_order: integer}

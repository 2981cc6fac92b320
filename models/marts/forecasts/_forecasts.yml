models:
  - name: dim_methods
    description: One row per forecasting method.
    data_tests: [{unique_key: {arguments: {columns: [method]}}}]
    columns:
      - {name: method, description: The method's name in other tables.}
      - {name: label, description: Its name for people.}
      - {name: description, description: What it does.}
      - {name: display_order, description: Its place in tables and legends.}

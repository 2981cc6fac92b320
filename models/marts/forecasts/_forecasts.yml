models:
  - name: dim_methods
    description: One row per forecasting method.
    data_tests: [{unique_key: {arguments: {columns: [method]}}}]
    columns:
      - {name: method, description: The method's name in other tables.}
      - {name: label, description: Its name for people.}
      - {name: description, description: What it does.}
      - {name: display_order, description: Its place in tables and legends.}

  - name: fct_forecasts
    description: >
      One row per method, measure, economy, origin and target year. Today's forecasts are those
      whose origin is the economy's live_origin_year; earlier origins are the backtest.
    data_tests: [{unique_key: {arguments: {columns: [method, measure, country_code, origin_year, target_year]}}}]
    columns:
      - {name: method, description: "{{ doc('method') }}"}
      - {name: measure, description: "{{ doc('measure') }}"}
      - name: country_code
        description: "{{ doc('country_code') }}"
        data_tests: [{relationships: {arguments: {to: ref('dim_countries'), field: country_code}}}]
      - {name: origin_year, description: "{{ doc('origin_year') }}"}
      - {name: target_year, description: "{{ doc('target_year') }}"}
      - {name: growth_pct, description: "{{ doc('growth_pct') }}"}
      - {name: average_growth_pct, description: "{{ doc('average_growth_pct') }}"}

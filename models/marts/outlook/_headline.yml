models:
  - name: fct_potential_output
    description: The trend of real GDP through official history and the headline. One row per economy and year.
    data_tests: [{unique_key: {arguments: {columns: [country_code, year]}}}]
    columns:
      - {name: country_code, description: '{{ doc("country_code") }}'}
      - {name: year, description: '{{ doc("year") }}'}
      - {name: potential_growth_pct, description: "Growth of potential GDP, per cent: the Hodrick-Prescott trend, with smoothing of 30, plus any break such as a war or an oil field."}
      - {name: output_gap_pct, description: "How far GDP stands above its potential, per cent."}
      - {name: gap_revision_pp, description: "Mean absolute revision of the economy's latest gap since its first estimate, 5 to 20 years ago, points; the median economy's where the record is short."}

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

  - name: rpt_outlook_reasons
    config: {contract: {enforced: true}}
    description: >
      One row per economy and step from the IMF's five-year forecast to ours. The steps sum to
      five_year_growth_pct less imf_five_year_growth_pct in rpt_outlook_summary.
    data_tests: [{unique_key: {arguments: {columns: [country_code, step]}}}]
    columns:
      - name: country_code
        data_type: varchar
        description: "{{ doc('country_code') }}"
        data_tests: [{relationships: {arguments: {to: ref('dim_countries'), field: country_code}}}]
      - {name: step, data_type: varchar, description: The step's name.}
      - {name: step_order, data_type: integer, description: Its place among the steps.}
      - {name: change_pp, data_type: double, description: "What it adds to five-year growth, points a year."}
      - {name: explanation, data_type: varchar, description: "Why, in a sentence."}

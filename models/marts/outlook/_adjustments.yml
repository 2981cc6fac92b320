models:
  - name: rpt_adjustments
    config: {contract: {enforced: true}}
    description: >
      One row per economy, indicator and year in your adjustments: whether the outlook took it, and what
      it did to growth.
    data_tests: [{unique_key: {arguments: {columns: [country_code, indicator, year]}}}]
    columns:
      - name: country_code
        data_type: varchar
        description: "{{ doc('country_code') }}"
        data_tests: [{relationships: {arguments: {to: ref('dim_countries'), field: country_code}}}]
      - {name: indicator, data_type: varchar, description: "growth_change_pp, real_gdp_growth_pct, deflator_growth_pct or lcu_per_usd."}
      - {name: year, data_type: integer, description: "{{ doc('year') }}"}
      - {name: value, data_type: double, description: Your figure.}
      - {name: note, data_type: varchar, description: "Your note, if you gave one."}
      - {name: is_applied, data_type: boolean, description: Whether it is part of the outlook.}
      - {name: reason, data_type: varchar, description: Why it was left out.}
      - {name: model_growth_pct, data_type: double, description: "For an applied adjustment of growth: the model's forecast for the year, per cent."}
      - {name: growth_pct, data_type: double, description: "The outlook's growth after it, per cent."}
      - {name: is_confirmed, data_type: boolean, description: Whether you marked the figure as right.}
      - {name: file, data_type: varchar, description: The file that it is from.}
      - {name: file_row, data_type: integer, description: Its row there.}

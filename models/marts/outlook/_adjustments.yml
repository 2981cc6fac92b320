models:
  - name: rpt_adjustments
    description: >
      One row per economy, indicator and year in your adjustments: whether the outlook took it, and what
      it did to growth.
    data_tests: [{unique_key: {arguments: {columns: [country_code, indicator, year]}}}]
    columns:
      - {name: country_code, description: "{{ doc('country_code') }}"}
      - {name: indicator, description: "growth_change_pp, real_gdp_growth_pct, deflator_growth_pct or lcu_per_usd."}
      - {name: year, description: "{{ doc('year') }}"}
      - {name: value, description: Your figure.}
      - {name: note, description: "Your note, if you gave one."}
      - {name: is_applied, description: Whether it is part of the outlook.}
      - {name: reason, description: Why it was left out.}
      - {name: model_growth_pct, description: "For an applied adjustment of growth: the model's forecast for the year, per cent."}
      - {name: growth_pct, description: "The outlook's growth after it, per cent."}
      - {name: is_confirmed, description: Whether you marked the figure as right.}
      - {name: file, description: The file that it is from.}
      - {name: file_row, description: Its row there.}

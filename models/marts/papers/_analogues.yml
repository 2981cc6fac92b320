models:
  - name: rpt_analogue_backtest
    description: >
      One row per summary and horizon of the IMF paper's backtest (26 economies, origins 1999-2018).
      Empty without PWT 10.01.
    data_tests: [{unique_key: {arguments: {columns: [summary, horizon_years]}}}]
    columns:
      - name: summary
        description: median, mean or weighted_mean of the analogues.
      - name: horizon_years
        description: '{{ doc("horizon_years") }}'
      - name: cases
        description: Forecasts scored.
      - name: bias_pp
        description: '{{ doc("analogue_bias_pp") }}'
      - name: median_ae_pp
        description: Median absolute error.
      - name: rmse_pp
        description: Root mean squared error.
      - name: hit_rate_pct
        description: '{{ doc("analogue_hit_rate_pct") }}'

  - name: rpt_analogue_drop_one
    description: >
      One row per series left out of the match, over all horizons of the IMF paper's backtest. Empty
      without PWT 10.01.
    data_tests: [{unique_key: {arguments: {columns: [dropped_series]}}}]
    columns:
      - name: dropped_series
        description: The series left out, or none.
      - name: cases
        description: Forecasts scored.
      - name: bias_pp
        description: '{{ doc("analogue_bias_pp") }}'
      - name: median_ae_pp
        description: Median absolute error.
      - name: rmse_pp
        description: Root mean squared error.
      - name: hit_rate_pct
        description: '{{ doc("analogue_hit_rate_pct") }}'
      - name: rmse_change_pp
        description: RMSE less that with all six series.
      - name: trend_rmse_change_pp
        description: The same change when the forecasts are scored on trend growth.

  - name: rpt_paper_rank_regression
    description: "One row per model: rpt_rank_regression on PWT 10.01, and empty without it."
    data_tests: [{unique_key: {arguments: {columns: [basis, has_economy_effects]}}}]
    columns:
      - {name: basis, description: "{{ doc('rank_basis') }}"}
      - {name: has_economy_effects, description: "{{ doc('rank_has_economy_effects') }}"}
      - {name: slope, description: "{{ doc('rank_slope') }}"}
      - {name: slope_standard_error, description: "{{ doc('rank_slope_standard_error') }}"}
      - {name: slope_p_value, description: "{{ doc('rank_slope_p_value') }}"}
      - {name: constant, description: "{{ doc('rank_constant') }}"}
      - {name: cases, description: "{{ doc('rank_cases') }}"}
      - {name: economies, description: "{{ doc('rank_economies') }}"}

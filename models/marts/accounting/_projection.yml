models:
  - name: fct_capital_assumptions
    description: What sets the return to investment, and where the data were overruled. One row per economy with capital data.
    data_tests: [{unique_key: {arguments: {columns: [country_code]}}}]
    columns:
      - {name: country_code, description: '{{ doc("country_code") }}'}
      - {name: capital_share, description: "Capital's share of income as used: within 0.2 and 0.5, or from own figures within 0.1 and 0.8."}
      - {name: measured_capital_share, description: "The share in the data."}
      - {name: capital_share_source, description: "Where the share is from: own_figures, ilo, pwt, or the median of economies."}
      - {name: is_capital_share_bounded, description: "Whether a bound replaced the measured share."}
      - {name: capital_output_ratio, description: "Capital over GDP at national prices, as used: within 1.5 and 7, or an own figure."}
      - {name: measured_capital_output_ratio, description: "The ratio in the data."}
      - {name: is_capital_output_ratio_bounded, description: "Whether a bound replaced the measured ratio."}
      - {name: has_official_investment, description: "Whether the WEO or own figures give a recent investment rate."}
      - {name: gross_return_pct, description: "Yearly output from added capital, before depreciation, per cent of its cost."}
      - {name: is_capital_output_ratio_own, description: "Whether the ratio is from own figures."}

  - name: rpt_projection_accuracy
    description: supply_trends against paper_trends, from past origins. One row per scenario, span of origins and horizon.
    data_tests: [{unique_key: {arguments: {columns: [scenario, origins, horizon_years]}}}]
    columns:
      - {name: scenario, description: "The scenario, as listed in dim_scenarios."}
      - {name: origins, description: "Origins scored: all, to 2008 (which chose the design) or from 2009."}
      - {name: horizon_years, description: '{{ doc("horizon_years") }}'}
      - &cases {name: cases, description: "Forecasts scored."}
      - &bias_pp {name: bias_pp, description: "Mean of forecast less outcome for average growth since the origin, percentage points."}
      - &mae_pp {name: mae_pp, description: "Mean absolute error of average growth, percentage points."}
      - &rmse_pp {name: rmse_pp, description: "Root mean squared error of average growth, percentage points."}

  - name: rpt_tfp_fade
    description: The backtest that chose the speed of the TFP fade, on five-year growth from origins 1990-2008. One row per candidate.
    data_tests: [{unique_key: {arguments: {columns: [persistence]}}}]
    columns:
      - {name: persistence, description: "Share of the gap between own and pooled TFP growth that is left after each year."}
      - {name: is_used, description: "Whether supply_trends uses this value."}
      - *cases
      - *bias_pp
      - *mae_pp
      - *rmse_pp

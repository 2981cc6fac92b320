models:
  - name: rpt_sps_paper_accuracy
    description: >
      One row per method, measure and regime: rpt_sps_accuracy under the World Bank paper's rules,
      which look ahead. Empty without WDI.
    data_tests: [{unique_key: {arguments: {columns: [protocol, method, measure, regime]}}}]
    columns:
      - {name: protocol, description: "{{ doc('sps_protocol') }}"}
      - {name: method, description: "{{ doc('method') }}"}
      - {name: measure, description: "{{ doc('measure') }}"}
      - {name: regime, description: "{{ doc('sps_score_regime') }}"}
      - {name: cases, description: "{{ doc('sps_cases') }}"}
      - {name: correlation, description: "{{ doc('sps_correlation') }}"}
      - {name: correlation_p_value, description: "{{ doc('sps_correlation_p_value') }}"}
      - {name: bias_pp, description: "{{ doc('sps_bias_pp') }}"}
      - {name: mae_pp, description: "{{ doc('sps_mae_pp') }}"}
      - {name: rmse_pp, description: "{{ doc('sps_rmse_pp') }}"}
      - {name: mae_lower_pp, description: "{{ doc('sps_mae_lower_pp') }}"}
      - {name: mae_upper_pp, description: "{{ doc('sps_mae_upper_pp') }}"}
      - {name: rmse_lower_pp, description: "{{ doc('sps_rmse_lower_pp') }}"}
      - {name: rmse_upper_pp, description: "{{ doc('sps_rmse_upper_pp') }}"}
      - {name: source_note, description: "{{ doc('sps_source_note') }}"}
      - {name: mae_ratio_to_imf, description: "{{ doc('sps_score_mae_ratio_to_imf') }}"}
      - {name: mae_ratio_lower, description: "{{ doc('sps_score_mae_ratio_lower') }}"}
      - {name: mae_ratio_upper, description: "{{ doc('sps_score_mae_ratio_upper') }}"}

  - name: rpt_sps_paper_sensitivity
    description: >
      One row per measure, radius and horizon: rpt_sps_sensitivity under the World Bank paper's
      rules, which look ahead. Origins are 2000-04. Empty without WDI.
    data_tests: [{unique_key: {arguments: {columns: [protocol, measure, radius, horizon_years]}}}]
    columns:
      - {name: protocol, description: "{{ doc('sps_protocol') }}"}
      - {name: measure, description: "{{ doc('measure') }}"}
      - {name: radius, description: "{{ doc('sps_score_radius') }}"}
      - {name: horizon_years, description: "{{ doc('horizon_years') }}"}
      - {name: cases, description: "{{ doc('sps_cases') }}"}
      - {name: correlation, description: "{{ doc('sps_correlation') }}"}
      - {name: correlation_p_value, description: "{{ doc('sps_correlation_p_value') }}"}
      - {name: bias_pp, description: "{{ doc('sps_bias_pp') }}"}
      - {name: mae_pp, description: "{{ doc('sps_mae_pp') }}"}
      - {name: rmse_pp, description: "{{ doc('sps_rmse_pp') }}"}
      - {name: mae_lower_pp, description: "{{ doc('sps_mae_lower_pp') }}"}
      - {name: mae_upper_pp, description: "{{ doc('sps_mae_upper_pp') }}"}
      - {name: rmse_lower_pp, description: "{{ doc('sps_rmse_lower_pp') }}"}
      - {name: rmse_upper_pp, description: "{{ doc('sps_rmse_upper_pp') }}"}
      - {name: source_note, description: "{{ doc('sps_source_note') }}"}

  - name: rpt_sps_paper_sector_errors
    description: >
      One row per measure, sector and quartile: rpt_sps_sector_errors under the World Bank paper's
      rules, which look ahead. Empty without WDI.
    data_tests: [{unique_key: {arguments: {columns: [protocol, measure, sector, quartile]}}}]
    columns:
      - {name: protocol, description: "{{ doc('sps_protocol') }}"}
      - {name: measure, description: "{{ doc('measure') }}"}
      - {name: sector, description: "{{ doc('sps_score_sector') }}"}
      - {name: quartile, description: "{{ doc('sps_score_quartile') }}"}
      - {name: mean_share_pct, description: "{{ doc('sps_score_mean_share_pct') }}"}
      - {name: cases, description: "{{ doc('sps_cases') }}"}
      - {name: correlation, description: "{{ doc('sps_correlation') }}"}
      - {name: correlation_p_value, description: "{{ doc('sps_correlation_p_value') }}"}
      - {name: bias_pp, description: "{{ doc('sps_bias_pp') }}"}
      - {name: mae_pp, description: "{{ doc('sps_mae_pp') }}"}
      - {name: rmse_pp, description: "{{ doc('sps_rmse_pp') }}"}
      - {name: mae_lower_pp, description: "{{ doc('sps_mae_lower_pp') }}"}
      - {name: mae_upper_pp, description: "{{ doc('sps_mae_upper_pp') }}"}
      - {name: rmse_lower_pp, description: "{{ doc('sps_rmse_lower_pp') }}"}
      - {name: rmse_upper_pp, description: "{{ doc('sps_rmse_upper_pp') }}"}
      - {name: source_note, description: "{{ doc('sps_source_note') }}"}

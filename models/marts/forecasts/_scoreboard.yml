models:
  - name: fct_forecast_errors
    description: >
      One row per method, measure, economy, origin and target year whose outcome is known. An error
      is the forecast less the outcome. Extended years are not outcomes.
    data_tests: [{unique_key: {arguments: {columns: [method, measure, country_code, origin_year, target_year]}}}]
    columns:
      - {name: method, description: "{{ doc('method') }}"}
      - {name: measure, description: "{{ doc('measure') }}"}
      - {name: country_code, description: "{{ doc('country_code') }}"}
      - {name: origin_year, description: "{{ doc('origin_year') }}"}
      - {name: target_year, description: "{{ doc('target_year') }}"}
      - {name: growth_pct, description: "{{ doc('growth_pct') }}"}
      - {name: average_growth_pct, description: "{{ doc('average_growth_pct') }}"}
      - {name: horizon_years, description: "{{ doc('horizon_years') }}"}
      - {name: outcome_pct, description: "Growth that came about in the target year, per cent."}
      - {name: average_outcome_pct, description: "Compound average growth that came about from origin to target, per cent a year."}
      - {name: error_pp, description: "Error for the target year alone, points."}
      - {name: average_error_pp, description: "Error for the average, points a year."}
      - {name: imf_error_pp, description: "The IMF's error for the same average, points a year."}
      - {name: last_growth_error_pp, description: "The error of last_growth for the same average, points a year."}
      - {name: is_headline, description: "Whether the outlook would have used this method at that origin: combined, or combined_history where the IMF had no forecast."}

  - name: rpt_accuracy
    description: >
      One row per method, measure, sample and horizon. Errors are those of average growth from
      origin to target, unless the column starts with yearly. Methods cover different cases, so
      compare them by the ratios.
    data_tests: [{unique_key: {arguments: {columns: [method, measure, sample, horizon_years]}}}]
    columns:
      - {name: method, description: "{{ doc('method') }}"}
      - {name: measure, description: "{{ doc('measure') }}"}
      - {name: sample, description: "Origins from 1999 (from 1980 for horizons over 15) in: world (every economy in the panel, be they provinces), largest_20 (by GDP at the origin), asia_pacific, an income group, or a regime (laminar, chaotic). Or every economy in: origins_before_1999, origins_1999_2008, origins_from_2009."}
      - {name: horizon_years, description: "{{ doc('horizon_years') }}"}
      - &cases {name: cases, description: Forecasts scored.}
      - &bias_pp {name: bias_pp, description: "Mean error, points a year; positive is too hopeful."}
      - &mae_pp {name: mae_pp, description: "Mean absolute error (MAE), points a year."}
      - &median_ae_pp {name: median_ae_pp, description: "Median absolute error, points a year."}
      - &rmse_pp {name: rmse_pp, description: "Root mean squared error (RMSE), points a year."}
      - &correlation {name: correlation, description: Pearson correlation of forecasts and outcomes.}
      - &hit_rate_pct {name: hit_rate_pct, description: Per cent of forecasts within a quarter of the outcome.}
      - &cases_with_imf {name: cases_with_imf, description: Cases that the IMF forecast too.}
      - &mae_ratio_to_imf {name: mae_ratio_to_imf, description: "MAE over the IMF's, on the cases that both have; below 1 is better."}
      - &rmse_ratio_to_imf {name: rmse_ratio_to_imf, description: "RMSE over the IMF's, on the cases that both have."}
      - &mae_ratio_to_last_growth {name: mae_ratio_to_last_growth, description: "MAE over that of last_growth, on the cases that both have."}
      - {name: yearly_bias_pp, description: "Mean error for the target year alone, points."}
      - {name: yearly_mae_pp, description: "MAE for the target year alone, points."}
      - {name: yearly_rmse_pp, description: "RMSE for the target year alone, points."}
      - {name: yearly_hit_rate_pct, description: "Hit rate for the target year alone, per cent."}
      - {name: mae_lower_pp, description: "Lower end of the MAE's 95% interval, which allows for world shocks and overlapping years. Null with a single origin."}
      - {name: mae_upper_pp, description: Upper end of that interval.}
      - {name: rmse_lower_pp, description: Lower end of the RMSE's 95% interval.}
      - {name: rmse_upper_pp, description: Upper end of that interval.}
      - {name: mae_ratio_lower, description: Lower end of the 95% interval of mae_ratio_to_imf.}
      - {name: mae_ratio_upper, description: Upper end of that interval.}
      - {name: imf_test_statistic, description: "Our MAE less the IMF's, over its standard error; negative is better."}
      - {name: imf_test_p_value, description: "Its two-sided p-value. It is under 0.05 exactly when the ratio's interval excludes 1."}

  - name: rpt_recent_record
    description: >
      One row per method and origin from 2020 that has at least three known years: average real GDP growth
      against the newest World Economic Outlook's outcomes, on the cases that the IMF forecast too. No choice of
      design was made on these origins. Each is one draw of the world's luck, so there is no interval.
    data_tests: [{unique_key: {arguments: {columns: [method, origin_year]}}}]
    columns:
      - {name: method, description: "{{ doc('method') }}"}
      - {name: origin_year, description: "{{ doc('origin_year') }}"}
      - {name: horizon_years, description: "Years scored: all that are known, up to five."}
      - *cases
      - *bias_pp
      - *mae_pp
      - {name: imf_mae_pp, description: "The IMF's MAE, points a year."}
      - *mae_ratio_to_imf

  - name: rpt_accuracy_by_origin
    description: One row per method, measure, origin and horizon, over all economies.
    data_tests: [{unique_key: {arguments: {columns: [method, measure, origin_year, horizon_years]}}}]
    columns:
      - {name: method, description: "{{ doc('method') }}"}
      - {name: measure, description: "{{ doc('measure') }}"}
      - {name: origin_year, description: "{{ doc('origin_year') }}"}
      - {name: horizon_years, description: "{{ doc('horizon_years') }}"}
      - *cases
      - *bias_pp
      - *mae_pp
      - *median_ae_pp
      - *rmse_pp
      - *correlation
      - *hit_rate_pct
      - *cases_with_imf
      - *mae_ratio_to_imf
      - *rmse_ratio_to_imf
      - *mae_ratio_to_last_growth

  - name: rpt_accuracy_by_country
    description: "One row per method, measure and economy: its five-year record on origins from 1999."
    data_tests: [{unique_key: {arguments: {columns: [method, measure, country_code]}}}]
    columns:
      - {name: method, description: "{{ doc('method') }}"}
      - {name: measure, description: "{{ doc('measure') }}"}
      - {name: country_code, description: "{{ doc('country_code') }}"}
      - *cases
      - *bias_pp
      - *mae_pp
      - *median_ae_pp
      - *rmse_pp
      - *correlation
      - *hit_rate_pct
      - *cases_with_imf
      - *mae_ratio_to_imf
      - *rmse_ratio_to_imf
      - *mae_ratio_to_last_growth

models:
  - name: rpt_outlook
    description: >
      One row per economy and year: real GDP growth as it came about, then the best combined
      forecast that the data allow.
    data_tests: [{unique_key: {arguments: {columns: [country_code, year]}}}]
    columns:
      - {name: country_code, description: "{{ doc('country_code') }}"}
      - {name: year, description: "{{ doc('year') }}"}
      - {name: kind, description: "outcome (Penn World Table), estimate (later years, from another source) or forecast."}
      - {name: source, description: "pwt, own_figures, weo or wdi; for a forecast, combined or combined_history."}
      - {name: growth_pct, description: "Growth of real GDP in the year, per cent."}
      - {name: lower_50_pct, description: "Lower end of the band that should hold half of outcomes, per cent."}
      - {name: upper_50_pct, description: Upper end of that band.}
      - {name: lower_80_pct, description: "Lower end of the band that should hold four outcomes in five, per cent."}
      - {name: upper_80_pct, description: Upper end of that band.}
      - {name: imf_growth_pct, description: "The figure in the newest World Economic Outlook, per cent."}

  - name: rpt_outlook_summary
    description: >
      One row per economy with an outlook: real GDP growth over the five years after its last known
      year, per cent a year.
    data_tests: [{unique_key: {arguments: {columns: [country_code]}}}]
    columns:
      - {name: country_code, description: "{{ doc('country_code') }}"}
      - {name: origin_year, description: Last year whose growth is known. Intervals need it to be the live origin.}
      - {name: method, description: "combined, or combined_history where the IMF has no forecast."}
      - {name: past_five_year_growth_pct, description: Average growth over the five years to the origin.}
      - {name: five_year_growth_pct, description: Our forecast of average growth over the next five.}
      - {name: lower_50_pct, description: Lower end of its 50% interval.}
      - {name: upper_50_pct, description: Upper end of its 50% interval.}
      - {name: lower_80_pct, description: Lower end of its 80% interval.}
      - {name: upper_80_pct, description: Upper end of its 80% interval.}
      - {name: imf_five_year_growth_pct, description: The IMF's forecast for the same years.}
      - {name: imf_edition, description: "The World Economic Outlook that it is from, as year and month."}
      - {name: probability_above_imf_pct, description: "Chance that growth exceeds the IMF's forecast, per cent."}
      - {name: history_gap_pp, description: "Mean growth in the Penn World Table's last ten years less the WEO's, points a year."}
      - {name: histories_differ, description: "Whether that gap is over half a point: our forecast then follows another history than the IMF's."}

  - name: fct_forecast_intervals
    description: One row per combined forecast and level, from the errors known at its origin.
    data_tests: [{unique_key: {arguments: {columns: [method, measure, country_code, origin_year, target_year, level_pct]}}}]
    columns:
      - {name: method, description: "{{ doc('method') }}"}
      - {name: measure, description: "{{ doc('measure') }}"}
      - {name: country_code, description: "{{ doc('country_code') }}"}
      - {name: origin_year, description: "{{ doc('origin_year') }}"}
      - {name: target_year, description: "{{ doc('target_year') }}"}
      - &level_pct {name: level_pct, description: "Per cent of outcomes that the interval should hold: 50 or 80."}
      - {name: lower_pct, description: "Lower end for growth in the target year, per cent."}
      - {name: upper_pct, description: "Upper end for growth in the target year, per cent."}
      - {name: average_lower_pct, description: "Lower end for average growth from the origin, per cent a year."}
      - {name: average_upper_pct, description: "Upper end for average growth from the origin, per cent a year."}

  - name: fct_member_weights
    description: >
      One row per combination, economy, origin, target year and member, at the live origin and the
      one before.
    data_tests: [{unique_key: {arguments: {columns: [method, country_code, origin_year, target_year, member]}}}]
    columns:
      - {name: method, description: "{{ doc('method') }}"}
      - {name: country_code, description: "{{ doc('country_code') }}"}
      - {name: origin_year, description: "{{ doc('origin_year') }}"}
      - {name: target_year, description: "{{ doc('target_year') }}"}
      - &member {name: member, description: The method that is weighed.}
      - {name: weight, description: Its share of that year's forecast; the shares sum to 1.}
      - {name: member_log_growth_pct, description: "Its growth for that year in log points: smoothed or, for the IMF, less its past bias."}

  - name: rpt_forecast_bridge
    description: >
      One row per combination, economy and member: what moved the forecast for the next five years
      since the origin before.
    data_tests: [{unique_key: {arguments: {columns: [method, country_code, member]}}}]
    columns:
      - {name: method, description: "{{ doc('method') }}"}
      - {name: country_code, description: "{{ doc('country_code') }}"}
      - {name: origin_year, description: "{{ doc('origin_year') }}"}
      - *member
      - {name: previous_log_growth_pct, description: "The forecast for those years from the origin before, log points a year."}
      - {name: log_growth_pct, description: "The forecast now, log points a year."}
      - {name: change_pp, description: The member's part in the change; the parts sum to it.}

  - name: rpt_interval_accuracy
    description: "One row per combination, sample, horizon and level: how its intervals for average growth did."
    data_tests: [{unique_key: {arguments: {columns: [method, sample, horizon_years, level_pct]}}}]
    columns:
      - {name: method, description: "{{ doc('method') }}"}
      - {name: sample, description: As in rpt_accuracy.}
      - {name: horizon_years, description: "{{ doc('horizon_years') }}"}
      - *level_pct
      - {name: cases, description: Intervals scored.}
      - {name: coverage_pct, description: Per cent that held the outcome.}
      - {name: mean_width_pp, description: "Mean width, points."}
      - {name: interval_score, description: Width plus a penalty for misses; lower is better.}
      - {name: score_ratio_to_imf, description: That score over the score of the IMF's forecast plus the quantiles of its past errors.}

  - name: rpt_standard_test
    description: >
      One row per method, outcome source and period: five-year real GDP growth, on the cases that
      the IMF forecast too.
    data_tests: [{unique_key: {arguments: {columns: [method, outcomes, origins]}}}]
    columns:
      - {name: method, description: "{{ doc('method') }}"}
      - {name: outcomes, description: "Whose figures are the outcomes: pwt or wdi."}
      - {name: origins, description: "1999-2018, or its first or second decade."}
      - {name: cases, description: Forecasts scored.}
      - {name: bias_pp, description: "Mean error, points a year; positive is too hopeful."}
      - {name: mae_pp, description: "Mean absolute error, points a year."}
      - {name: mae_ratio_to_imf, description: Mean absolute error over the IMF's; below 1 is better.}
      - {name: rmse_ratio_to_imf, description: Root mean squared error over the IMF's.}
      - {name: median_ae_ratio_to_imf, description: Median absolute error over the IMF's.}

  - name: rpt_real_time_test
    description: >
      One row per combination and period: the standard test with growth history as each spring's WEO
      gave it. A recorded result on PWT 11.0, whatever is in your data folder.
    data_tests: [{unique_key: {arguments: {columns: [method, origins]}}}]
    columns:
      - {name: method, description: "{{ doc('method') }}"}
      - {name: origins, description: "1999-2018, or its first or second decade."}
      - {name: cases, description: Forecasts scored.}
      - {name: mae_ratio_to_imf, description: Mean absolute error over the IMF's; below 1 is better.}
      - {name: rmse_ratio_to_imf, description: Root mean squared error over the IMF's.}

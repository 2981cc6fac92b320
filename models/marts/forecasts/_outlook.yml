models:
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
      one before, for up to 10 years. Later years move toward the long run's anchor.
    data_tests: [{unique_key: {arguments: {columns: [method, country_code, origin_year, target_year, member]}}}]
    columns:
      - {name: method, description: "{{ doc('method') }}"}
      - {name: country_code, description: "{{ doc('country_code') }}"}
      - {name: origin_year, description: "{{ doc('origin_year') }}"}
      - {name: target_year, description: "{{ doc('target_year') }}"}
      - {name: member, description: The method that is weighed.}
      - {name: weight, description: Its share of that year's forecast; the shares sum to 1.}
      - {name: member_log_growth_pct, description: "Its growth for that year in log points: smoothed or, for the IMF, less its past bias. It includes the three terms that follow."}
      - {name: overheating_pp, description: "The term from fct_overheating for that year, which every member carries."}
      - {name: exports_pp, description: "The term for exports that rank above or below income. It is zero without trade data."}
      - {name: news_pp, description: "The term for the IMF's latest revision. It is zero in combined_history, and without two editions in a row."}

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
      - {name: outcomes, description: "Whose figures are the outcomes: pwt, wdi or weo (its newest edition)."}
      - {name: origins, description: "1999-2018, or its first or second decade."}
      - {name: cases, description: Forecasts scored.}
      - {name: bias_pp, description: "Mean error, points a year; positive is too hopeful."}
      - {name: mae_pp, description: "Mean absolute error, points a year."}
      - {name: mae_ratio_to_imf, description: Mean absolute error over the IMF's; below 1 is better.}
      - {name: rmse_ratio_to_imf, description: Root mean squared error over the IMF's.}
      - {name: median_ae_ratio_to_imf, description: Median absolute error over the IMF's.}

  - name: fct_overheating
    config: {contract: {enforced: true}}
    description: >
      One row per economy and origin: four signs of a boom. Each score is in standard deviations from
      that year's median economy, from -2 to 2; it is null where the series is missing.
    data_tests: [{unique_key: {arguments: {columns: [country_code, year]}}}]
    columns:
      - name: country_code
        data_type: varchar
        description: "{{ doc('country_code') }}"
        data_tests: [{relationships: {arguments: {to: ref('dim_countries'), field: country_code}}}]
      - {name: year, data_type: integer, description: "The origin. A series that ends up to two years before it gives its last reading."}
      - {name: credit_rise_pct, data_type: double, description: "Three-year rise in private credit to GDP (WDI), per cent of its earlier level or, if that is under 50, of 50."}
      - {name: credit_score, data_type: double, description: Its score.}
      - {name: real_appreciation_pct, data_type: double, description: "The dollar price level above its own ten-year mean, log points."}
      - {name: exchange_rate_score, data_type: double, description: Its score.}
      - {name: current_account_fall_pp, data_type: double, description: "Three-year fall in the current account (WEO), points of GDP."}
      - {name: current_account_score, data_type: double, description: Its score.}
      - {name: investment_pct, data_type: double, description: "Investment, per cent of GDP: the WEO's or, if it has had none for this economy, the Penn World Table's."}
      - {name: investment_score, data_type: double, description: Its score.}
      - {name: median_credit_rise_pct, data_type: double, description: The median economy's credit_rise_pct that year.}
      - {name: median_real_appreciation_pct, data_type: double, description: The median economy's real_appreciation_pct that year.}
      - {name: median_current_account_fall_pp, data_type: double, description: The median economy's current_account_fall_pp that year.}
      - {name: median_investment_pct, data_type: double, description: The median economy's investment_pct that year.}
      - {name: overheating_score, data_type: double, description: "The sum of the scores; positive is a boom, negative is slack."}
      - {name: growth_effect_pp, data_type: double, description: "What it adds to the next five years' growth, log points a year. Slack adds nothing during a collapse."}
      - {name: is_collapsing, data_type: boolean, description: "Whether GDP per head fell in that year, to over 10% below its peak of the last ten years."}

  - name: rpt_long_run_accuracy
    description: >
      One row per rule and sample: errors for average real GDP growth in years 16 to 25 alone, from every
      origin whose 25 years are known. All rules are scored on the same cases.
    data_tests: [{unique_key: {arguments: {columns: [rule, sample]}}}]
    columns:
      - {name: rule, description: "combined_history, or a yardstick: members_held (the members' growth per person of working age in year 15 goes on), constant (one rate of GDP growth for all), constant_per_worker (one rate per worker, plus the projected workforce)."}
      - {name: sample, description: "world, large (over ten million people at the origin) or rich (the frontier economies at the origin)."}
      - {name: cases, description: Forecasts scored.}
      - {name: bias_pp, description: "Mean error, log points a year; positive is too hopeful."}
      - {name: mae_pp, description: "Mean absolute error, log points a year."}

models:
  - name: fct_rival_forecasts
    description: >
      One row per forecaster, date, economy and year: the forecasts in the user's files, and the
      saved rounds. They never move our own forecast.
    data_tests: [{unique_key: {arguments: {columns: [forecaster, published, country_code, year]}}}]
    columns:
      - name: forecaster
        description: '{{ doc("forecaster") }}'
      - name: published
        description: '{{ doc("published") }}'
      - name: country_code
        description: '{{ doc("country_code") }}'
        data_tests: [{relationships: {arguments: {to: ref('dim_countries'), field: country_code}}}]
      - name: year
        description: '{{ doc("year") }}'
      - name: growth_pct
        description: Real GDP growth in that year, per cent.
      - name: is_round
        description: Whether it is our own outlook, as `growthcast save` kept it.
      - name: file
        description: The file in the data folder.

  - name: fct_rival_errors
    description: >
      One row per forecaster, date, economy and horizon whose outcome is known: their average growth
      and ours over the same years. Outcomes are those of fct_forecast_errors.
    data_tests: [{unique_key: {arguments: {columns: [forecaster, published, country_code, horizon_years]}}}]
    columns:
      - name: forecaster
        description: '{{ doc("forecaster") }}'
      - name: published
        description: '{{ doc("published") }}'
      - name: country_code
        description: '{{ doc("country_code") }}'
      - name: horizon_years
        description: Years from from_year to to_year, counting both.
      - name: from_year
        description: Their first year. Years up to our_origin_year are history, and are left out.
      - name: to_year
        description: The last year of the average.
      - name: our_method
        description: combined, or combined_history where there is no IMF forecast.
      - name: our_origin_year
        description: The latest origin whose spring WEO is dated no later than their month; for a round, its own origin.
      - name: average_growth_pct
        description: Their compound average growth, per cent a year.
      - name: our_average_growth_pct
        description: Ours, over the same years.
      - name: average_outcome_pct
        description: What happened, per cent a year.
      - name: average_error_pp
        description: Their average less the outcome, points a year.
      - name: our_average_error_pp
        description: Our average less the outcome, points a year.
      - name: imf_average_growth_pct
        description: The average in the IMF's spring edition after our_origin_year; null unless it covers all the years.

  - name: rpt_rival_accuracy
    description: One row per forecaster and horizon, with its errors beside ours on the same cases.
    data_tests: [{unique_key: {arguments: {columns: [forecaster, horizon_years]}}}]
    columns:
      - name: forecaster
        description: '{{ doc("forecaster") }}'
      - name: horizon_years
        description: Years in the average, counted from the forecast's first.
      - name: cases
        description: Forecasts scored, one per date and economy.
      - name: economies
        description: Distinct economies among them.
      - name: bias_pp
        description: Their mean error, points a year; positive is too hopeful.
      - name: our_bias_pp
        description: Our mean error, points a year.
      - name: mae_pp
        description: Their mean absolute error, points a year.
      - name: our_mae_pp
        description: Our mean absolute error, points a year.
      - name: mae_gap_pp
        description: mae_pp less our_mae_pp; positive if we did better.
      - name: mae_gap_lower_pp
        description: >
          Lower end of the gap's 95% interval, by the same test as rpt_accuracy. It is null if all the
          forecasts start in the same year.
      - name: mae_gap_upper_pp
        description: Upper end of that interval.
      - name: p_value
        description: The two-sided p-value for no gap.

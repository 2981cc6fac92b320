models:
  - name: rpt_analogue_persistence
    description: >
      One row per economy and group of its analogues: whether those that grew as fast kept it up.
    data_tests: [{unique_key: {arguments: {columns: [country_code, analogue_group]}}}]
    columns:
      - name: country_code
        description: '{{ doc("country_code") }}'
      - name: analogue_group
        description: same_band (the five percentile points around the economy's own), same_or_higher, or all.
      - name: own_percentile
        description: '{{ doc("own_percentile") }}'
      - name: from_percentile
        description: Lowest base-period percentile in the group.
      - name: to_percentile
        description: Highest base-period percentile in the group.
      - name: analogue_count
        description: Analogues in the group.
      - name: mean_base_growth_pct
        description: Their mean growth during their windows.
      - name: followed_count
        description: Those whose growth ten years on is known.
      - name: mean_10_years_on_pct
        description: Their mean growth in that year.
      - name: median_10_years_on_pct
        description: Their median growth in that year.
      - name: kept_rank_count
        description: Those still at or above from_percentile in that year.

  - name: rpt_analogue_outperformers
    description: >
      One row per economy and outperformer: of the analogues that grew as fast as the economy, the
      three other economies that then grew fastest for a decade.
    data_tests: [{unique_key: {arguments: {columns: [country_code, outperformer_rank]}}}]
    columns:
      - name: country_code
        description: '{{ doc("country_code") }}'
      - name: outperformer_rank
        description: 1 grew fastest.
      - name: analogue_country_code
        description: '{{ doc("analogue_country_code") }}'
      - name: analogue_start_year
        description: '{{ doc("analogue_start_year") }}'
      - name: analogue_end_year
        description: '{{ doc("analogue_end_year") }}'
      - name: base_growth_pct
        description: '{{ doc("analogue_base_growth_pct") }}'
      - name: next_decade_growth_pct
        description: '{{ doc("next_decade_growth_pct") }}'
      - name: human_capital_index
        description: The outperformer's, at the end of its window.
      - name: own_human_capital_index
        description: The economy's, at the origin.
      - name: output_per_worker_usd
        description: The outperformer's, at the end of its window, at chained purchasing power parity.
      - name: own_output_per_worker_usd
        description: The economy's, at the origin.

  - name: rpt_rank_regression
    description: >
      One row per basis and model: an economy's real GDP growth rank (0-1) in a decade, regressed on
      its rank in the decade before.
    data_tests: [{unique_key: {arguments: {columns: [basis, has_economy_effects]}}}]
    columns:
      - name: basis
        description: current (the release in use) or paper (PWT 10.01).
      - name: has_economy_effects
        description: Whether each economy has its own constant. With so few decades this biases the slope downward.
      - name: slope
        description: 1 if ranks last, 0 if they are forgotten.
      - name: slope_standard_error
        description: Clustered by economy.
      - name: slope_p_value
        description: Two-sided, against a slope of zero.
      - name: constant
        description: The intercept; with economy effects, their mean.
      - name: cases
        description: Pairs of decades.
      - name: economies
        description: Economies with at least one pair.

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

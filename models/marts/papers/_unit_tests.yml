unit_tests:
  - name: paper_backtest_scores_two_forecasts_worked_by_hand
    description: Errors of +1 on an outcome of 4 (a hit, just) and -7 on an outcome of 10.
    model: rpt_analogue_backtest
    given:
      - input: ref('int_paper_analogue_errors')
        format: csv
        rows: |
          reading,forecaster,dropped_series,horizon_years,outcome_pct,error_pp
          yearly,median,none,1,4,1
          yearly,median,none,1,10,-7
          yearly,median,capital_output_ratio,1,10,50
          yearly,weo,none,1,10,50
          trend,median,none,1,10,50
    expect:
      rows:
        - {summary: median, cases: 2, bias_pp: -3, median_ae_pp: 4, rmse_pp: 5, hit_rate_pct: 50}

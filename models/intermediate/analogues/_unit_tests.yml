unit_tests:
  - name: growth_ranks_pair_each_decade_with_the_one_before
    description: A doubles and then stalls; B grows by half twice. An extended year sets no decade.
    model: int_growth_ranks
    given:
      - input: ref('int_panels')
        format: csv
        rows: |
          basis,country_code,year,real_gdp_musd,is_extended
          current,A,1999,100,false
          current,A,2009,200,false
          current,A,2019,200,false
          current,A,2020,900,true
          current,B,1999,100,false
          current,B,2009,150,false
          current,B,2019,225,false
    expect:
      rows:
        - {country_code: A, decade_end_year: 2019, previous_rank: 1, growth_rank: 0}
        - {country_code: B, decade_end_year: 2019, previous_rank: 0, growth_rank: 1}

  - name: paper_backtest_scores_two_forecasts_worked_by_hand
    description: Errors of +1 on an outcome of 4 (a hit, just) and -7 on an outcome of 10.
    model: rpt_analogue_backtest
    given:
      - input: ref('int_analogue_paper_errors')
        format: csv
        rows: |
          forecaster,dropped_series,horizon_years,outcome_pct,error_pp
          median,none,1,4,1
          median,none,1,10,-7
          median,capital_output_ratio,1,10,50
          weo,none,1,10,50
    expect:
      rows:
        - {summary: median, cases: 2, bias_pp: -3, median_ae_pp: 4, rmse_pp: 5, hit_rate_pct: 50}

# Each expected figure is worked by hand in the test's description. Growth is in log points.
unit_tests:
  - name: the_blend_adds_each_term_once
    model: int_blends
    description: >
      History is 0.75 × 4 + 0.25 × 8 = 5. Overheating of -0.24 counts 1/2.4 in year 1 and 2/2.4 in year 2, and
      exports add 0.25, so combined_history is 5.15 and then 5.05. The IMF's 7, less 0.5 and 0.5 of bias, is 1 above
      history. In year 1, combined adds 0.75 × 1, and 0.2 × 2 of news: 6.3. The IMF then stops, so its gap shrinks
      to 0.6, and year 2 adds 0.6 × 0.6 and 0.4 × 0.7: 5.69. BBB has no IMF forecast and no signals.
    given:
      - input: ref('int_member_paths')
        format: csv
        rows: |
          country_code,origin_year,horizon_years,weight,log_growth
          AAA,2020,1,0.75,4
          AAA,2020,1,0.25,8
          AAA,2020,2,1,5
          BBB,2020,1,1,3
      - input: ref('int_imf_paths')
        format: csv
        rows: |
          country_code,origin_year,edition,horizon_years,imf_horizon_years,log_growth,optimism_pp,own_bias_pp
          AAA,2020,2021-04,1,1,7,0.5,0.5
      - input: ref('int_imf_revisions')
        rows:
          - {country_code: AAA, edition: 2021-04, revision_pp: 2}
          - {country_code: AAA, edition: 2021-10, revision_pp: -2}
      - input: ref('member_weights')
        rows:
          - {member: imf_weo, from_horizon: 1, weight: 0.75}
          - {member: imf_weo, from_horizon: 2, weight: 0.6}
      - input: ref('int_export_signals')
        rows: [{country_code: AAA, origin_year: 2020, exports_pp: 0.25}]
      - input: ref('fct_overheating')
        rows: [{country_code: AAA, year: 2020, growth_effect_pp: -0.24}]
    expect:
      rows:
        - {country_code: AAA, horizon_years: 1, combined_history_log_growth: 5.15, combined_log_growth: 6.3}
        - {country_code: AAA, horizon_years: 2, combined_history_log_growth: 5.05, combined_log_growth: 5.69}
        - {country_code: BBB, horizon_years: 1, combined_history_log_growth: 3, combined_log_growth: null}

  - name: a_revision_needs_the_edition_just_before
    model: int_imf_revisions
    description: >
      Last year's growth is revised by 4, 1 and 0.5, so the median is 1. AAA is 3 above it, which counts as 2. Its next
      two years are revised by -1 and 0, against a median of 0, so its total is 1.5. CCC's is -0.5. The spring
      edition of 2022 follows no autumn one, and gives nothing.
    given:
      - input: ref('fct_weo_vintages')
        format: sql
        rows: |
          select
              'NGDP_RPCH' as indicator, edition, edition[:4]::integer as edition_year,
              if(edition like '%-04', 'spring', 'fall') as season, country_code,
              unnest([2020, 2021, 2022]) as year, unnest(growth)::double as value
          from (values
              ('2020-10', 'AAA', [1, 3, 3]), ('2020-10', 'BBB', [1, 3, 3]), ('2020-10', 'CCC', [1, 3, 3]),
              ('2021-04', 'AAA', [5, 2, 3]), ('2021-04', 'BBB', [2, 3, 3]), ('2021-04', 'CCC', [1.5, 3, 3]),
              ('2022-04', 'AAA', [9, 9, 9])
          ) as editions (edition, country_code, growth)
    expect:
      rows:
        - {edition: 2021-04, country_code: AAA, revision_pp: 1.5}
        - {edition: 2021-04, country_code: BBB, revision_pp: 0}
        - {edition: 2021-04, country_code: CCC, revision_pp: -0.5}

  - name: the_anchor_is_the_frontier_plus_catch_up
    model: int_long_run_anchors
    description: >
      In ten years AAA gains 60 points per head and the frontier 10, so a gap of 2.5 falls to 2. With a lead of 2, it
      closes 0.4 + 0.15 × 2 = 0.7% of that a year, which is 1.4 points. Half of the fall in its working-age
      population reaches the workforce. BBB is ahead of the frontier, and gets its pace.
    given:
      - input: ref('int_blends')
        format: csv
        rows: |
          country_code,origin_year,horizon_years,combined_history_log_growth
          AAA,2020,10,61
          BBB,2020,10,11
      - input: ref('int_demography_paths')
        format: csv
        rows: |
          country_code,origin_year,year,population_log_growth,working_age_log_growth
          AAA,2020,2030,1,-1
          BBB,2020,2030,1,2
      - input: ref('int_long_run_standings')
        format: csv
        rows: |
          country_code,origin_year,frontier_growth,income_gap,lead_pp
          AAA,2020,1,2.5,2
          BBB,2020,1,-0.2,0
      - input: ref('int_origins')
        rows:
          - {country_code: AAA, origin_year: 2020, is_live: true}
          - {country_code: BBB, origin_year: 2020, is_live: true}
      - input: ref('int_settings')
        rows: [{frontier_growth_pct: null}]
    expect:
      rows:
        - {country_code: AAA, anchor_log_growth: 2.4, workforce_log_growth: -0.5}
        - {country_code: BBB, anchor_log_growth: 1, workforce_log_growth: 2}

  - name: the_users_frontier_sets_todays_anchor_and_not_the_backtests
    model: int_long_run_anchors
    description: 2% is 100 × ln(1.02) = 1.98026273 log points. The economy has no gap left to close.
    given:
      - input: ref('int_blends')
        rows:
          - {country_code: AAA, origin_year: 2019, horizon_years: 10, combined_history_log_growth: 10}
          - {country_code: AAA, origin_year: 2020, horizon_years: 10, combined_history_log_growth: 10}
      - input: ref('int_demography_paths')
        rows:
          - {country_code: AAA, origin_year: 2019, year: 2029, population_log_growth: 0}
          - {country_code: AAA, origin_year: 2020, year: 2030, population_log_growth: 0}
      - input: ref('int_long_run_standings')
        rows:
          - {country_code: AAA, origin_year: 2019, frontier_growth: 1, income_gap: 0, lead_pp: 0}
          - {country_code: AAA, origin_year: 2020, frontier_growth: 1, income_gap: 0, lead_pp: 0}
      - input: ref('int_origins')
        rows:
          - {country_code: AAA, origin_year: 2019, is_live: false}
          - {country_code: AAA, origin_year: 2020, is_live: true}
      - input: ref('int_settings')
        rows: [{frontier_growth_pct: 2}]
    expect:
      rows:
        - {origin_year: 2019, anchor_log_growth: 1}
        - {origin_year: 2020, anchor_log_growth: 1.98026273}

  - name: growth_per_worker_moves_toward_the_anchor
    model: int_model_paths
    description: >
      In year 10, GDP grows by 6 and the workforce by 1, so growth per worker is 3 above the anchor of 2. A year
      later 3 × 0.5^(1/8) = 2.75101213 of that is left, and the workforce grows by 0.5. Without an IMF
      forecast, combined_history is the headline.
    given:
      - input: ref('int_blends')
        format: sql
        rows: |
          select
              'AAA' as country_code, 2020 as origin_year, unnest(range(1, 11)) as horizon_years,
              6::double as combined_history_log_growth, null::double as combined_log_growth
      - input: ref('int_long_run_anchors')
        format: csv
        rows: |
          country_code,origin_year,horizon_years,anchor_log_growth,workforce_log_growth
          AAA,2020,10,2,1
          AAA,2020,11,2,0.5
    expect:
      format: sql
      rows: |
        select
            'combined_history' as method, 'AAA' as country_code, 2020 as origin_year,
            unnest(range(1, 12)) as horizon_years, if(horizon_years = 11, 5.25101213, 6)::double as log_growth,
            true as is_headline

  - name: a_members_averages_become_years_and_absent_members_leave_their_weight
    model: int_member_paths
    description: >
      Averages of 0% over one year and 10% over two mean 0 and then 200 × ln(1.1) = 19.062035961 log points. With only
      weights of 0.375 and 0.125 present, the first member has three quarters of year 1, and all of year 2.
    given:
      - input: ref('int_member_forecasts')
        format: csv
        rows: |
          method,measure,country_code,origin_year,target_year,average_growth_pct
          first,real_gdp,AAA,2020,2021,0
          first,real_gdp,AAA,2020,2022,10
          second,real_gdp,AAA,2020,2021,0
      - input: ref('member_weights')
        format: csv
        rows: |
          member,from_horizon,weight
          first,1,0.375
          second,1,0.125
          absent,1,0.5
    expect:
      rows:
        - {member: first, horizon_years: 1, log_growth: 0, weight: 0.75}
        - {member: second, horizon_years: 1, log_growth: 0, weight: 0.25}
        - {member: first, horizon_years: 2, log_growth: 19.062035961, weight: 1}

models:
  - name: int_capital_shares
    description: One row per economy and origin, with capital's share of income as known then.
  - name: int_working_age_shares
    description: One row per economy and year, with the share of people aged 15 to 64.
  - name: int_age_shares
    description: >
      One row per economy and year of the UN's figures, with the shares (0 to 1) of people aged 0-14 (young),
      15-64 (working), 10-59 (working_next) and 65 or more (old).

unit_tests:
  - name: decomposition_worked_by_hand
    description: >
      Output and capital per head rise by factors of 4 and 8, so K/Y doubles; α = 0.2 weighs that by
      a quarter. Schooling, L/W and W/P double. In units of 100 ln 2 = 69.31...: growth 2, capital
      0.25, schooling 1, employment 2, and so TFP -1.25. The gap before 2003 yields no row.
    model: fct_growth_decomposition
    given:
      - input: ref('int_country_years')
        format: csv
        rows: |
          country_code,year,real_gdp_musd,real_gdp_per_capita_usd,capital_stock_musd,human_capital_index,employment_millions,population_millions
          AAA,2000,8,1,16,1,1,8
          AAA,2001,32,4,128,2,4,8
          AAA,2003,32,4,128,2,4,8
      - input: ref('int_capital_shares')
        rows:
          - {country_code: AAA, origin_year: 2000, capital_share: 0.5}
          - {country_code: AAA, origin_year: 2003, capital_share: 0.2}
      - input: ref('int_working_age_shares')
        rows:
          - {country_code: AAA, year: 2000, working_age_share_pct: 32}
          - {country_code: AAA, year: 2001, working_age_share_pct: 64}
    expect:
      rows:
        - year: 2001
          gdp_per_capita_log_growth_pct: 138.62943611198907
          capital_deepening_pp: 17.328679513998633
          human_capital_pp: 69.31471805599453
          employment_rate_pp: 69.31471805599453
          demographics_pp: 69.31471805599453
          tfp_pp: -86.64339756999317

  - name: capital_share_prefers_ilo_then_pwt_then_median
    description: Each origin sees the years up to it only, and the share stays within 0.2 and 0.5 unless it is the user's.
    model: int_capital_shares
    given:
      - input: ref('int_own_figures')
        rows: [{country_code: DDD, indicator: labour_share_pct, year: 2005, value: 40}]
      - input: ref('int_countries')
        format: csv
        rows: |
          country_code,has_pwt_data
          AAA,true
          BBB,true
          CCC,true
          DDD,true
      - input: ref('int_country_years')
        format: csv
        rows: |
          country_code,year,labour_share_pct
          AAA,2003,50
          AAA,2004,50
          AAA,2005,50
          BBB,2005,90
          CCC,2005,
          DDD,2005,65
      - input: ref('int_labour_shares')
        rows:
          - {country_code: AAA, year: 2004, labour_share_pct: 60}
          - {country_code: AAA, year: 2005, labour_share_pct: 20}
    expect:
      format: csv
      rows: |
        country_code,origin_year,capital_share,capital_share_source
        AAA,2003,0.5,pwt
        AAA,2004,0.4,ilo
        AAA,2005,0.5,ilo
        BBB,2005,0.2,pwt
        CCC,2005,0.35,median
        DDD,2005,0.6,own_figures

unit_tests:
  - name: driver_level_and_5avg_worked_by_hand
    description: >
      The mean needs three of its five years, counts a zero, and goes by years and not by rows:
      2003 is (4 + 0 - 1) / 3, 2005 is (0 - 1 + 7) / 3, and 2009 has only two years.
    model: int_driver_transforms
    given:
      - input: ref('int_driver_series')
        format: csv
        rows: |
          series,country_code,year,value
          x,AAA,2000,4
          x,AAA,2001,0
          x,AAA,2003,-1
          x,AAA,2005,7
          x,AAA,2009,3
          x,BBB,2004,100
    expect:
      format: csv
      rows: |
        country_code,year,level,avg_5
        AAA,2000,4,
        AAA,2001,0,
        AAA,2003,-1,1
        AAA,2005,7,2
        AAA,2009,3,
        BBB,2004,100,

  - name: driver_5fd_worked_by_hand
    description: >
      The steps are -4, then -1 for two years, then 4 for three. 2003 is (-4 - 2) / 3 and 2006 is
      (-2 + 12) / 5. 2009 has two of the years at 4 and three at -6. A six-year gap gives no step.
    model: int_driver_transforms
    given:
      - input: ref('int_driver_series')
        format: csv
        rows: |
          series,country_code,year,value
          x,AAA,2000,4
          x,AAA,2001,0
          x,AAA,2003,-2
          x,AAA,2006,10
          x,AAA,2009,-8
          x,AAA,2015,1
    expect:
      format: csv
      rows: |
        year,fd_5
        2000,
        2001,
        2003,-2
        2006,2
        2009,-2
        2015,

  - name: driver_pch_and_5pch_worked_by_hand
    description: >
      AAA doubles each year across a gap, then halves: (100 + 100 - 50) / 3. It falls to zero, which
      is -100%: (100 + 100 - 50 - 100) / 4. A change from zero or to another sign has no per cent,
      so 2005 has the same four years, 2006 three of them, and 2007 too few.
    model: int_driver_transforms
    given:
      - input: ref('int_driver_series')
        format: csv
        rows: |
          series,country_code,year,value
          x,AAA,2000,1
          x,AAA,2002,4
          x,AAA,2003,2
          x,AAA,2004,0
          x,AAA,2005,3
          x,AAA,2006,-3
          x,AAA,2007,3
    expect:
      format: csv
      rows: |
        year,pch,pch_5
        2000,,
        2002,100,
        2003,-50,50
        2004,-100,12.5
        2005,,12.5
        2006,,-16.666666667
        2007,,

  - name: driver_values_prefer_fresh_figures_and_carry_three_years
    description: Series a wins in 2000, b is fresher in 2001, and 2005 is a year too far.
    model: int_driver_values
    given:
      - input: ref('driver_predictors')
        rows:
          - {predictor: p, transform: 5avg, sources: "s:a s:b"}
          - {predictor: absent, transform: level, sources: "s:c"}
      - input: ref('int_driver_transforms')
        format: csv
        rows: |
          series,country_code,year,level,avg_5
          s:a,AAA,2000,9,1
          s:b,AAA,2000,9,2
          s:b,AAA,2001,9,3
      - input: ref('int_driver_rows')
        format: csv
        rows: |
          country_code,year
          AAA,1999
          AAA,2000
          AAA,2001
          AAA,2004
          AAA,2005
    expect:
      format: csv
      rows: |
        year,predictor,predictor_value,series,is_carried
        2000,p,1,s:a,false
        2001,p,3,s:b,false
        2004,p,3,s:b,true

  - name: partner_growth_uses_the_latest_weights_known
    description: >
      AAA sells 3:1 to BBB and CCC in 2000, and only to CCC in 2002. 2001 keeps the first weights, and
      2010 the second. In 2000 only a quarter of its trade has a growth rate. CCC's 2001 was first
      published as 8%, and revised later.
    model: int_driver_partner_growth
    given:
      - input: ref('int_bilateral_trade')
        format: csv
        rows: |
          year,exporter_code,importer_code,trade_usd
          2000,AAA,BBB,3
          2000,AAA,CCC,1
          2002,AAA,CCC,5
      - input: ref('int_countries')
        rows:
          - {country_code: AAA, has_pwt_data: true}
          - {country_code: BBB, has_pwt_data: true}
          - {country_code: CCC, has_pwt_data: true}
      - input: ref('fct_growth_as_known')
        rows:
          - {origin_year: 2001, country_code: CCC, year: 2001, log_growth: 7.696104113613}
          - {origin_year: 2002, country_code: CCC, year: 2001, log_growth: 30}
      - input: ref('int_country_years')
        format: csv
        rows: |
          country_code,year,real_gdp_growth_pct
          BBB,1999,1
          CCC,2000,1
          BBB,2001,4
          CCC,2001,20
          AAA,2010,2
          BBB,2010,4
          CCC,2010,-1
    expect:
      format: csv
      rows: |
        indicator,country_code,year,value
        export_partner_growth,AAA,2001,5
        export_partner_growth,AAA,2010,-1
        import_partner_growth,BBB,2010,2
        import_partner_growth,CCC,2010,2

  - name: driver_target_needs_all_of_the_next_five_years
    model: int_driver_rows
    given:
      - input: ref('int_country_years')
        format: csv
        rows: |
          country_code,year,real_gdp_musd,real_gdp_growth_pct
          AAA,2000,1,9
          AAA,2001,1,100
          AAA,2002,1,-50
          AAA,2003,1,0
          AAA,2004,1,0
          AAA,2005,1,0
          AAA,2007,1,0
    expect:
      format: csv
      rows: |
        year,next_mean_growth_pct,next_compound_growth_pct
        2000,10,0
        2001,,
        2002,,
        2003,,
        2004,,
        2005,,
        2007,,

  - name: driver_training_case_is_an_unflagged_year_of_an_economy_in_pwt
    model: int_driver_rows
    given:
      - input: ref('int_country_years')
        format: csv
        rows: |
          country_code,year,real_gdp_musd,is_outlier,is_extended
          AAA,2000,1,true,false
          AAA,2001,1,false,false
          AAA,2002,1,false,true
          BBB,2001,1,false,true
    expect:
      format: csv
      rows: |
        country_code,year,is_training_case
        AAA,2000,false
        AAA,2001,true
        AAA,2002,true
        BBB,2001,false

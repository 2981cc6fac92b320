models:
  - name: int_settings
    description: One row of settings, for Python models to read.

  - name: int_pwt
    description: One row per economy and year of the Penn World Table in use.
    data_tests: [{unique_key: {arguments: {columns: [country_code, year]}}}]

  - name: int_recent_growth
    description: One row per series, economy and year, with the growth that may extend the panel.

  - name: int_panel_years
    description: One row per economy and year of the panel.

  - name: int_extended_levels
    description: One row per series, economy and year.

  - name: int_current_panel
    description: One row per economy and year, corrected and extended.

  - name: int_panels
    description: One row per basis (current or paper), economy and year.

  - name: int_origins
    description: One row per economy and origin year.

  - name: int_country_groups
    description: One row per reporting group and economy.

  - name: int_levels
    description: One row per measure, economy and year.

unit_tests:
  - name: extension_is_unbroken_and_at_most_three_years
    description: AAA stops after three years, BBB at its gap, and CCC's WDI at the WEO's last year.
    model: int_panel_years
    given:
      - input: ref('int_pwt')
        rows:
          - {country_code: AAA, year: 2010}
          - {country_code: BBB, year: 2010}
          - {country_code: CCC, year: 2013}
      - input: ref('int_recent_growth')
        format: csv
        rows: |
          series,country_code,year,source
          real_gdp_musd,AAA,2011,weo
          real_gdp_musd,AAA,2012,weo
          real_gdp_musd,AAA,2013,own_figures
          real_gdp_musd,AAA,2014,weo
          real_gdp_musd,BBB,2010,own_figures
          real_gdp_musd,BBB,2012,weo
          real_gdp_musd,CCC,2014,wdi
          real_gdp_musd,CCC,2015,wdi
    expect:
      format: csv
      rows: |
        country_code,year,is_extended,growth_source
        AAA,2010,false,pwt
        AAA,2011,true,weo
        AAA,2012,true,weo
        AAA,2013,true,own_figures
        BBB,2010,false,own_figures
        CCC,2013,false,pwt
        CCC,2014,true,wdi

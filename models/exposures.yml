exposures:
  - name: show
    label: growthcast show
    type: application
    description: One economy's outlook in the terminal.
    owner: &owner {name: growthcast}
    depends_on:
      - ref('dim_countries')
      - ref('dim_methods')
      - ref('fct_analogue_peers')
      - ref('fct_forecasts')
      - ref('fct_growth_decomposition_periods')
      - ref('rpt_accuracy')
      - ref('rpt_build')
      - ref('rpt_coverage')
      - ref('rpt_outlook')
      - ref('rpt_outlook_summary')

  - name: workbook
    label: growthcast export
    type: analysis
    description: The Excel workbook. It holds every mart, and draws its notes and charts from these.
    owner: *owner
    depends_on:
      - ref('dim_countries')
      - ref('dim_methods')
      - ref('dim_sources')
      - ref('fct_analogue_paths')
      - ref('fct_driver_contributions')
      - ref('fct_forecasts')
      - ref('fct_growth_decomposition_periods')
      - ref('fct_projections')
      - ref('rpt_build')
      - ref('rpt_coverage')
      - ref('rpt_outlook')
      - ref('rpt_outlook_summary')
      - ref('rpt_sources')

  - name: published_copy
    label: growthcast publish
    type: dashboard
    description: The copy for BI tools. It holds every mart; a dashboard starts from these.
    owner: *owner
    depends_on:
      - ref('dim_countries')
      - ref('dim_methods')
      - ref('fct_country_years')
      - ref('fct_forecast_intervals')
      - ref('fct_forecasts')
      - ref('fct_growth_decomposition')
      - ref('fct_projections')
      - ref('rpt_accuracy')
      - ref('rpt_outlook')
      - ref('rpt_outlook_summary')

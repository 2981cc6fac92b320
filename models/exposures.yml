exposures:
  - name: report
    label: growthcast report
    type: dashboard
    description: The offline site, with a brief for each economy and group.
    owner: &owner {name: growthcast}
    depends_on: &briefs
      - ref('dim_countries')
      - ref('dim_groups')
      - ref('dim_methods')
      - ref('dim_scenarios')
      - ref('dim_sources')
      - ref('fct_analogue_paths')
      - ref('fct_analogue_peer_paths')
      - ref('fct_analogue_peers')
      - ref('fct_baseline_paths')
      - ref('fct_capital_assumptions')
      - ref('fct_driver_contributions')
      - ref('fct_driver_predictions')
      - ref('fct_export_opportunities')
      - ref('fct_fitness')
      - ref('fct_forecast_errors')
      - ref('fct_forecasts')
      - ref('fct_group_projections')
      - ref('fct_growth_decomposition')
      - ref('fct_growth_decomposition_periods')
      - ref('fct_levers')
      - ref('fct_overheating')
      - ref('fct_potential_output')
      - ref('fct_poverty_surveys')
      - ref('fct_projections')
      - ref('fct_rival_forecasts')
      - ref('fct_scenario_differences')
      - ref('fct_sps_comparators')
      - ref('fct_sps_states')
      - ref('fct_targets')
      - ref('fct_trade_sample')
      - ref('rpt_accuracy')
      - ref('rpt_accuracy_by_country')
      - ref('rpt_accuracy_by_origin')
      - ref('rpt_adjustments')
      - ref('rpt_build')
      - ref('rpt_coverage')
      - ref('rpt_debt_outlook')
      - ref('rpt_driver_predictors')
      - ref('rpt_forecast_checks')
      - ref('rpt_group_accuracy')
      - ref('rpt_group_growth_sources')
      - ref('rpt_group_members')
      - ref('rpt_group_outlook')
      - ref('rpt_group_outlook_summary')
      - ref('rpt_group_poverty')
      - ref('rpt_interval_accuracy')
      - ref('rpt_outlook')
      - ref('rpt_outlook_reasons')
      - ref('rpt_outlook_summary')
      - ref('rpt_own_figures')
      - ref('rpt_poverty_accuracy')
      - ref('rpt_poverty_coverage')
      - ref('rpt_poverty_outlook')
      - ref('rpt_recent_record')
      - ref('rpt_rival_accuracy')
      - ref('rpt_scenario_levers')
      - ref('rpt_sources')
      - ref('rpt_standard_test')

  - name: papers_page
    label: The two papers
    type: dashboard
    description: The site's page that draws the papers' results again.
    owner: *owner
    depends_on:
      - ref('fct_analogue_paths')
      - ref('fct_sps_states')
      - ref('rpt_driver_dependence')
      - ref('rpt_driver_importance')
      - ref('rpt_driver_paper_dependence')
      - ref('rpt_driver_paper_importance')
      - ref('rpt_driver_predictors')
      - ref('rpt_growth_decomposition_groups')
      - ref('rpt_predictability_map')
      - ref('rpt_projection_comparison_groups')
      - ref('rpt_replication')
      - ref('rpt_sps_accuracy')
      - ref('rpt_sps_vector_field')

  - name: show
    label: growthcast show
    type: application
    description: Parts of the briefs, in the terminal.
    owner: *owner
    depends_on: *briefs

  - name: workbook
    label: growthcast export
    type: analysis
    description: The Excel workbook. It can hold every mart, and draws its charts from the briefs' tables.
    owner: *owner
    depends_on: *briefs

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
      - ref('rpt_group_outlook')
      - ref('rpt_outlook')
      - ref('rpt_outlook_summary')

models:
  - name: rpt_poverty_outlook
    config: {contract: {enforced: true}}
    description: >
      One row per scenario, economy, poverty line and year, from the last survey to the end year. Every
      income is taken to grow with GDP per head, so inequality is held constant. rpt_poverty_coverage
      says why an economy has no rows.
    data_tests: [{unique_key: {arguments: {columns: [scenario, country_code, line_usd, year]}}}]
    columns:
      - {name: scenario, data_type: varchar, description: "As in dim_scenarios. The baseline is the outlook."}
      - name: country_code
        data_type: varchar
        description: "{{ doc('country_code') }}"
        data_tests: [{relationships: {arguments: {to: ref('dim_countries'), field: country_code}}}]
      - &line {name: line_usd, data_type: double, description: "The World Bank's poverty line, in dollars a person a day at purchasing power parity, as its file names it."}
      - {name: year, data_type: bigint, description: "{{ doc('year') }}"}
      - {name: headcount_pct, data_type: double, description: "Share of people below the line, per cent. In the survey's year it is the survey's."}
      - {name: lower_80_pct, data_type: double, description: "The share with GDP at the top of its 80% band. The band covers growth alone, and only the baseline's forecast years have one."}
      - {name: upper_80_pct, data_type: double, description: The share with GDP at the bottom of that band.}
      - {name: poor_millions, data_type: double, description: "People below the line, millions."}
      - &survey_year {name: survey_year, data_type: integer, description: Year of the last household survey.}

  - name: rpt_poverty_coverage
    description: One row per economy with an outlook and poverty line, with its last survey, or why it has no figure.
    data_tests: [{unique_key: {arguments: {columns: [country_code, line_usd]}}}]
    columns:
      - &economy {name: country_code, description: "{{ doc('country_code') }}"}
      - *line
      - &ppp_year {name: ppp_year, description: The year whose prices and purchasing power the line is in.}
      - {name: origin_year, description: Last year whose growth is known.}
      - *survey_year
      - {name: survey_headcount_pct, description: "Share of people below the line in that survey, per cent."}
      - &gini {name: gini_pct, description: "The survey's Gini index, or else the last one before it, from 0 to 100."}
      - {name: income_change_pct, description: "Change in real GDP per head from the survey to the origin, per cent."}
      - {name: reason, description: "Null where there is a figure. Otherwise no_survey, old_survey, no_gini, no_income (no GDP for the survey's year) or income_collapsed."}

  - name: rpt_poverty_accuracy
    description: >
      One row per poverty line: how well a survey foretold another 4 to 7 years later, where over 5% were
      poor. The growth between them is given, so this scores the link from growth to poverty, and no forecast of growth.
    data_tests: [{unique_key: {arguments: {columns: [line_usd]}}}]
    columns:
      - *line
      - {name: cases, description: Pairs of surveys. They overlap in economies that survey every year.}
      - {name: economies, description: Economies with such a pair.}
      - {name: mae_pp, description: "Mean absolute error of the share who are poor, points."}
      - {name: bias_pp, description: "Mean error, points. It is positive if poverty fell faster than foretold."}
      - {name: no_change_mae_pp, description: "Mean absolute error of assuming that the share stays as it was, points."}
      - {name: mae_ratio_to_no_change, description: "The first error over the second; below 1 is better."}

  - name: fct_poverty_surveys
    description: One row per economy, poverty line and household survey, from the World Development Indicators.
    data_tests: [{unique_key: {arguments: {columns: [country_code, line_usd, year]}}}]
    columns:
      - *economy
      - *line
      - {name: year, description: The survey's year.}
      - *ppp_year
      - {name: headcount_pct, description: "Share of people below the line, per cent."}
      - *gini

  - name: stg_poverty
    description: One row per file, poverty series, economy and survey year, up to last_data_year.
  - name: int_poverty_starts
    description: One row per economy and line, with the survey from which poverty is carried forward.
  - name: int_poverty_paths
    description: One row per scenario, economy, line and year, with income as a multiple of the survey year's.
  - name: int_poverty_headcounts
    description: The same rows, with the share who are poor.
  - name: int_poverty_survey_pairs
    description: One row per economy, line and pair of surveys that is scored, with the growth between them.
  - name: int_poverty_backtest
    description: The same rows, with the share that the first survey and that growth foretell.

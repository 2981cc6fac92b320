models:
  - name: fct_growth_decomposition
    description: >
      One row per economy and year: growth split by source. The from_ columns sum to the growth of GDP, in the
      terms of projections, levers and targets. The other _pp columns are the IMF paper's split of growth per
      head. For any period, query decompose_growth(from_year, to_year).
    data_tests: [{unique_key: {arguments: {columns: [country_code, year]}}}]
    columns:
      - name: country_code
        description: "{{ doc('country_code') }}"
        data_tests: [{relationships: {arguments: {to: ref('dim_countries'), field: country_code}}}]
      - {name: year, description: "{{ doc('year') }}"}
      - &gdp_per_capita_log_growth_pct {name: gdp_per_capita_log_growth_pct, description: "Growth of real GDP per head, log points a year."}
      - &capital_deepening_pp {name: capital_deepening_pp, description: "From growth of the capital-output ratio, log points a year."}
      - &human_capital_pp {name: human_capital_pp, description: "From schooling, log points a year; zero where unknown."}
      - &employment_pp {name: employment_pp, description: "From employment over population, log points a year."}
      - &tfp_pp {name: tfp_pp, description: "From TFP together with the capital that it induces: from_tfp_pp over labour's share, log points a year."}
      - &employment_rate_pp {name: employment_rate_pp, description: The part of employment_pp from employment over working-age population; null without ages.}
      - &demographics_pp {name: demographics_pp, description: The part of employment_pp from the share aged 15 to 64; null without ages.}
      - {name: capital_share, description: "Capital's share of income; fct_capital_assumptions says where it was bounded."}
      - {name: capital_share_source, description: "Where the share is from: own_figures, ilo, pwt, or the median of economies."}
      - {name: tfp_includes_human_capital, description: "Whether schooling is unknown, and so counted as productivity."}
      - {name: is_working_age_interpolated, description: Whether the year lies between or after the UN's years.}
      - {name: is_extended, description: "{{ doc('is_extended') }}"}
      - &log_growth_pct {name: log_growth_pct, description: "{{ doc('log_growth_pct') }}"}
      - &from_capital_pp {name: from_capital_pp, description: "{{ doc('from_capital_pp') }}"}
      - &from_tfp_pp {name: from_tfp_pp, description: "{{ doc('from_tfp_pp') }}"}
      - &from_human_capital_pp {name: from_human_capital_pp, description: "{{ doc('from_human_capital_pp') }}"}
      - &from_labour_pp {name: from_labour_pp, description: "{{ doc('from_labour_pp') }}"}

  - name: fct_growth_decomposition_periods
    description: "One row per economy and period: mean contributions to growth of real GDP per head."
    data_tests: [{unique_key: {arguments: {columns: [country_code, period]}}}]
    columns:
      - {name: country_code, description: "{{ doc('country_code') }}"}
      - &period {name: period, description: A decade (1990s) or 1991-2019.}
      - {name: first_year, description: First year with data in the period.}
      - {name: last_year, description: Last year with data in the period.}
      - {name: years, description: Years with data in the period.}
      - *gdp_per_capita_log_growth_pct
      - *capital_deepening_pp
      - *tfp_pp
      - *human_capital_pp
      - *employment_pp
      - *employment_rate_pp
      - *demographics_pp
      - *log_growth_pct
      - *from_capital_pp
      - *from_tfp_pp
      - *from_human_capital_pp
      - *from_labour_pp
      - {name: mean_gdp_ppp_musd, description: "Mean GDP at purchasing power parity, millions of dollars: the economy's weight."}

  - name: rpt_growth_decomposition_groups
    description: "One row per group, period and weighting: contributions averaged over economies."
    data_tests: [{unique_key: {arguments: {columns: [country_group, period, weighting]}}}]
    columns:
      - {name: country_group, description: "{{ doc('country_group') }}"}
      - *period
      - {name: weighting, description: "{{ doc('weighting') }}"}
      - {name: economies, description: Economies in the mean.}
      - *gdp_per_capita_log_growth_pct
      - *capital_deepening_pp
      - *tfp_pp
      - *human_capital_pp
      - *employment_pp
      - *employment_rate_pp
      - *demographics_pp
      - *log_growth_pct
      - *from_capital_pp
      - *from_tfp_pp
      - *from_human_capital_pp
      - *from_labour_pp

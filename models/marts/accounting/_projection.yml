models:
  - name: fct_projections
    description: Potential growth by factor, with levels. One row per scenario, economy and projected year.
    data_tests: [{unique_key: {arguments: {columns: [scenario, country_code, year]}}}]
    columns:
      - &scenario {name: scenario, description: "baseline, paper_trends, a worked scenario or one of the user's."}
      - &country_code {name: country_code, description: '{{ doc("country_code") }}'}
      - &year {name: year, description: '{{ doc("year") }}'}
      - &origin_year {name: origin_year, description: '{{ doc("origin_year") }}'}
      - &growth_pct {name: growth_pct, description: "Growth of real GDP, per cent."}
      - &log_growth_pct {name: log_growth_pct, description: "Growth of real GDP in log points: the sum of the four from_ columns."}
      - &from_capital_pp {name: from_capital_pp, description: "Capital's share times the growth of capital, log points."}
      - &from_tfp_pp {name: from_tfp_pp, description: "Hicks-neutral TFP growth, log points."}
      - &from_human_capital_pp {name: from_human_capital_pp, description: "Labour's share times the growth of human capital, log points."}
      - &from_labour_pp {name: from_labour_pp, description: "Labour's share times the growth of employment, log points."}
      - &gdp_per_capita_growth_pct {name: gdp_per_capita_growth_pct, description: "Growth of real GDP per head, per cent."}
      - &gdp_per_capita_log_growth_pct {name: gdp_per_capita_log_growth_pct, description: "Growth of real GDP per head in log points: the sum of capital_deepening_pp, tfp_pp, human_capital_pp and employment_pp."}
      - &capital_deepening_pp {name: capital_deepening_pp, description: "Contribution per head of the capital-output ratio, log points."}
      - &tfp_pp {name: tfp_pp, description: "Contribution per head of labour-augmenting TFP, log points."}
      - &human_capital_pp {name: human_capital_pp, description: "Contribution per head of human capital, log points."}
      - &employment_pp {name: employment_pp, description: "Contribution per head of employment over population, log points."}
      - {name: real_gdp_musd, description: "Real GDP in millions of dollars, at the Penn World Table's base-year prices and PPPs."}
      - {name: population_millions, description: "Population at the origin, carried forward at projected growth, millions."}
      - {name: real_gdp_per_capita_usd, description: "Real GDP per head, in the dollars of real_gdp_musd."}
      - {name: capital_stock_musd, description: "Capital stock, in the dollars of real_gdp_musd."}
      - {name: capital_share, description: "Capital's share of income, as known at the origin."}
      - {name: investment_rate_pct, description: "Investment in national-accounts terms, per cent of GDP; null with no official rate."}
      - {name: implied_investment_pct, description: "Investment as the Penn World Table's capital stock implies it, per cent of GDP."}
      - {name: depreciation_pct, description: "Share of the capital stock that wears out in the year, per cent."}
      - {name: tfp_adjustment_pp, description: "The baseline's TFP growth less the straight trend's, log points; zero in paper_trends."}
      - {name: female_participation_pct, description: "Labour force participation of women aged 15-64, per cent; null without UN and ILO data."}
      - {name: labour_source, description: "What labour follows: population and participation, working-age population, or own trend."}

  - name: fct_projection_groups
    description: Group means of the projections. One row per scenario, group, weighting and year; economies that a scenario leaves out keep their baseline.
    data_tests: [{unique_key: {arguments: {columns: [scenario, country_group, weighting, year]}}}]
    columns:
      - *scenario
      - &country_group {name: country_group, description: '{{ doc("country_group") }}'}
      - &weighting {name: weighting, description: '{{ doc("weighting") }}'}
      - *year
      - &economies {name: economies, description: "Economies in the mean."}
      - *growth_pct
      - *log_growth_pct
      - *from_capital_pp
      - *from_tfp_pp
      - *from_human_capital_pp
      - *from_labour_pp
      - *gdp_per_capita_growth_pct
      - *gdp_per_capita_log_growth_pct
      - *capital_deepening_pp
      - *tfp_pp
      - *human_capital_pp
      - *employment_pp

  - name: fct_scenario_differences
    description: Each scenario less the baseline, by factor. One row per scenario, economy and year.
    data_tests: [{unique_key: {arguments: {columns: [scenario, country_code, year]}}}]
    columns:
      - *scenario
      - *country_code
      - *year
      - {name: growth_pp, description: "Difference in the growth of real GDP, percentage points."}
      - {name: log_growth_pp, description: "Difference in log growth: the sum of the four from_ columns."}
      - {name: from_capital_pp, description: "Difference in the contribution of capital, log points."}
      - {name: from_tfp_pp, description: "Difference in the contribution of TFP, log points."}
      - {name: from_human_capital_pp, description: "Difference in the contribution of human capital, log points."}
      - {name: from_labour_pp, description: "Difference in the contribution of labour, log points."}
      - {name: gdp_level_pct, description: "How far GDP, and so GDP per head, stands above the baseline's, per cent."}

  - name: fct_targets
    description: What it would take to reach an income per head. One row per economy and target.
    data_tests: [{unique_key: {arguments: {columns: [country_code, level, unit, by_year]}}}]
    columns:
      - *country_code
      - &level {name: level, description: "Income per head to reach, in the unit."}
      - &unit {name: unit, description: "multiple (of real GDP per head at the origin), market_usd (at the origin's prices and exchange rate) or ppp_usd (as real_gdp_per_capita_usd)."}
      - &by_year {name: by_year, description: "Year by which to reach the level."}
      - *origin_year
      - {name: origin_level, description: "Income per head at the origin, in the unit."}
      - {name: baseline_year_reached, description: "First year in which the baseline is at or above the level; the origin if already there; null if not by 2075."}
      - {name: baseline_investment_rate_pct, description: "The baseline's mean investment up to by_year in national-accounts terms, per cent of GDP."}
      - {name: baseline_tfp_growth_pct, description: "The baseline's mean Hicks-neutral TFP growth up to by_year, log points."}
      - {name: required_investment_rate_pct, description: "Constant investment rate that alone reaches the level in by_year, per cent of GDP; null if none does, or with no official rate."}
      - {name: required_investment_change_pp, description: "That rate less the baseline's mean; with no official rate, the constant change that reaches the level. Points of GDP."}
      - {name: required_tfp_growth_pct, description: "Constant Hicks-neutral TFP growth that alone reaches the level in by_year, log points; null if none does."}
      - {name: statement, description: "The answer in words, which also says why a figure is null."}

  - name: fct_target_years
    description: When each scenario reaches each target. One row per scenario, economy and target.
    data_tests: [{unique_key: {arguments: {columns: [scenario, country_code, level, unit, by_year]}}}]
    columns:
      - *scenario
      - *country_code
      - *level
      - *unit
      - *by_year
      - {name: year_reached, description: "First year at or above the level; the origin if already there; null if not by 2075."}
      - {name: projected_level, description: "Income per head in by_year, in the unit."}

  - name: rpt_scenario_levers
    description: What became of each lever. One row per scenario, economy and row of the scenario's file.
    data_tests: [{unique_key: {arguments: {columns: [scenario, country_code, file, file_row]}}}]
    columns:
      - *scenario
      - *country_code
      - {name: file, description: "File that holds the lever."}
      - {name: file_row, description: "Row of that file."}
      - {name: lever, description: "What the row sets."}
      - {name: from_year, description: "First projected year that the row sets."}
      - {name: to_year, description: "Last projected year that the row sets."}
      - {name: value, description: "The lever's value."}
      - {name: status, description: "applied; no effect (its years have passed); or left out (the economy is not in the scenario)."}
      - {name: reason, description: "Why the row was not applied."}

  - name: rpt_projection_accuracy
    description: The baseline against the paper's straight trends, from past origins. One row per scenario, span of origins and horizon.
    data_tests: [{unique_key: {arguments: {columns: [scenario, origins, horizon_years]}}}]
    columns:
      - *scenario
      - {name: origins, description: "Origins scored: all, to 2008 (which chose the baseline's design) or from 2009."}
      - {name: horizon_years, description: '{{ doc("horizon_years") }}'}
      - &cases {name: cases, description: "Forecasts scored."}
      - &bias_pp {name: bias_pp, description: "Mean of forecast less outcome for average growth since the origin, percentage points."}
      - &mae_pp {name: mae_pp, description: "Mean absolute error of average growth, percentage points."}
      - &rmse_pp {name: rmse_pp, description: "Root mean squared error of average growth, percentage points."}

  - name: rpt_tfp_fade
    description: The backtest that chose the speed of the TFP fade, on five-year growth from origins 1990-2008. One row per candidate.
    data_tests: [{unique_key: {arguments: {columns: [persistence]}}}]
    columns:
      - {name: persistence, description: "Share of the gap between own and pooled TFP growth that is left after each year."}
      - {name: is_used, description: "Whether the baseline uses this value."}
      - *cases
      - *bias_pp
      - *mae_pp
      - *rmse_pp

  - name: rpt_projection_comparison
    description: PatternSync beside the projection. One row per economy and year that both cover.
    data_tests: [{unique_key: {arguments: {columns: [country_code, year]}}}]
    columns:
      - *country_code
      - *year
      - &patternsync_pct {name: patternsync_pct, description: "Median growth of real GDP among the analogues, per cent."}
      - &baseline_pct {name: baseline_pct, description: "Growth of real GDP in the baseline, per cent."}
      - &paper_trends_pct {name: paper_trends_pct, description: "Growth of real GDP on the paper's straight trends, per cent."}
      - &difference_pp {name: difference_pp, description: "PatternSync less the baseline, percentage points."}
      - {name: last_year_gdp_musd, description: "The baseline's real GDP in the year before, millions of dollars: the weight in group means."}

  - name: rpt_projection_comparison_groups
    description: Group means of PatternSync and the projection. One row per group, weighting and year.
    data_tests: [{unique_key: {arguments: {columns: [country_group, weighting, year]}}}]
    columns:
      - *country_group
      - *weighting
      - *year
      - *economies
      - *patternsync_pct
      - *baseline_pct
      - *paper_trends_pct
      - *difference_pp

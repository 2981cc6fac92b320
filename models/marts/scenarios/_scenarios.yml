models:
  - name: fct_projections
    description: Growth by factor, with levels. One row per scenario, economy and projected year; the baseline is the headline. Without capital data there is no split.
    data_tests: [{unique_key: {arguments: {columns: [scenario, country_code, year]}}}]
    columns:
      - &scenario {name: scenario, description: "The scenario, as listed in dim_scenarios."}
      - name: country_code
        description: '{{ doc("country_code") }}'
        data_tests: [{relationships: {arguments: {to: ref('dim_countries'), field: country_code}}}]
      - &year {name: year, description: '{{ doc("year") }}'}
      - &origin_year {name: origin_year, description: '{{ doc("origin_year") }}'}
      - &growth_pct {name: growth_pct, description: "Growth of real GDP, per cent."}
      - {name: log_growth_pct, description: '{{ doc("log_growth_pct") }}'}
      - {name: from_capital_pp, description: '{{ doc("from_capital_pp") }}'}
      - {name: from_tfp_pp, description: '{{ doc("from_tfp_pp") }}'}
      - {name: from_human_capital_pp, description: '{{ doc("from_human_capital_pp") }}'}
      - {name: from_labour_pp, description: '{{ doc("from_labour_pp") }}'}
      - {name: gdp_per_capita_growth_pct, description: "Growth of real GDP per head, per cent."}
      - {name: gdp_per_capita_log_growth_pct, description: "Growth of real GDP per head in log points: the sum of capital_deepening_pp, tfp_pp, human_capital_pp and employment_pp."}
      - {name: capital_deepening_pp, description: "Contribution per head of the capital-output ratio, log points."}
      - {name: tfp_pp, description: "Contribution per head of TFP together with the capital that it induces, log points."}
      - {name: human_capital_pp, description: "Contribution per head of human capital, log points."}
      - {name: employment_pp, description: "Contribution per head of employment over population, log points."}
      - {name: real_gdp_musd, description: "Real GDP in millions of dollars, at the Penn World Table's base-year prices and PPPs."}
      - {name: population_millions, description: "Population at the origin, carried forward at projected growth, millions."}
      - {name: real_gdp_per_capita_usd, description: "Real GDP per head, in the dollars of real_gdp_musd."}
      - {name: capital_stock_musd, description: "Capital stock, in the dollars of real_gdp_musd."}
      - &capital_share {name: capital_share, description: "Capital's share of income, as known at the origin."}
      - &investment_rate_pct {name: investment_rate_pct, description: "Investment in national-accounts terms, per cent of GDP; null with no official rate."}
      - &implied_investment_pct {name: implied_investment_pct, description: "Investment as the Penn World Table's capital stock implies it, per cent of GDP."}
      - &depreciation_pct {name: depreciation_pct, description: "Share of the capital stock that wears out in the year, per cent."}
      - {name: tfp_adjustment_pp, description: "TFP growth before any lever, less the straight trend's, log points; zero in paper_trends."}
      - &female_participation_pct {name: female_participation_pct, description: "Labour force participation of women aged 15-64, per cent; null without UN and ILO data."}
      - &labour_source {name: labour_source, description: "What labour follows: population and participation, working-age population, or own trend."}
      - {name: gni_per_capita_usd, description: "GNI per head by the Atlas method, growing with real GDP per head, in the dollars of the income thresholds in fct_targets; null without it."}
      - {name: nominal_gdp_lcu_bn, description: "GDP at current prices, billions of local currency, at the prices of rpt_outlook in every scenario."}

  - name: dim_scenarios
    description: One row per scenario.
    data_tests: [{unique_key: {arguments: {columns: [scenario]}}}]
    columns:
      - {name: scenario, description: "The scenario's name in other tables."}
      - {name: label, description: "Its name for people."}
      - {name: description, description: "What it assumes."}
      - {name: kind, description: "baseline, reform, downside, reference (a projection of trends) or own (the user's)."}
      - {name: display_order, description: "Its place in tables and legends."}

  - name: fct_baseline_paths
    description: >
      The headline with the inputs from which scenarios, what_if and targets depart. One row per economy and
      year to 2075; past last_target_year, the model's path toward its anchor goes on.
    data_tests: [{unique_key: {arguments: {columns: [country_code, year]}}}]
    columns:
      - &country_code {name: country_code, description: '{{ doc("country_code") }}'}
      - *origin_year
      - *year
      - *capital_share
      - {name: origin_output_capital_ratio, description: "GDP over the Penn World Table's capital stock, at the origin."}
      - *implied_investment_pct
      - *depreciation_pct
      - {name: human_capital_growth_pct, description: "Growth of the human capital index, log points."}
      - {name: labour_growth_pct, description: "Growth of employment, log points."}
      - {name: population_log_growth_pct, description: "Growth of population, log points."}
      - {name: tfp_growth_pct, description: '{{ doc("from_tfp_pp") }}'}
      - {name: log_growth_pct, description: "Growth of real GDP, log points."}
      - *growth_pct
      - {name: last_target_year, description: "The outlook's last year."}
      - {name: investment_scale, description: "Points of implied_investment_pct per point of investment in the national accounts."}
      - *investment_rate_pct
      - *labour_source
      - *female_participation_pct
      - {name: women_per_worker, description: "Women aged 15-64 over the labour force."}
      - {name: is_investment_bounded, description: "Whether investment was raised to 10 or cut to 60 per cent of GDP."}

  - name: fct_levers
    description: The range of each slider. One row per economy and lever that applies to it.
    data_tests: [{unique_key: {arguments: {columns: [country_code, lever]}}}]
    columns:
      - *country_code
      - {name: lever, description: "The lever, as in a scenarios file."}
      - {name: lowest, description: "The slider's lowest value."}
      - {name: highest, description: "Its highest value."}
      - {name: step, description: "Its step."}
      - {name: from_year, description: "First year that it sets."}
      - {name: to_year, description: "Last year that it sets."}
      - {name: present_value, description: "What it changes, in the baseline: the first year's rate, or the mean growth of TFP or human capital."}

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
      - {name: gdp_level_pct, description: "How far GDP stands above the baseline's, per cent."}
      - {name: gdp_per_capita_level_pct, description: "How far GDP per head stands above the baseline's, per cent."}

  - name: fct_targets
    description: What it would take to reach an income per head. One row per economy and target.
    data_tests: [{unique_key: {arguments: {columns: [country_code, level, unit, by_year]}}}]
    columns:
      - name: country_code
        description: '{{ doc("country_code") }}'
        data_tests: [{relationships: {arguments: {to: ref('dim_countries'), field: country_code}}}]
      - &level {name: level, description: "Income per head to reach, in the unit."}
      - &unit {name: unit, description: "multiple (of real GDP per head at the origin), market_usd (at the origin's prices and exchange rate), ppp_usd (as real_gdp_per_capita_usd), or high_income or upper_middle_income (GNI per head by the Atlas method)."}
      - &by_year {name: by_year, description: "Year by which to reach the level."}
      - *origin_year
      - {name: origin_level, description: "Income per head at the origin, in the unit."}
      - {name: baseline_year_reached, description: "First year in which the baseline is at or above the level; the origin if already there; null if not by 2075."}
      - {name: baseline_investment_rate_pct, description: "The baseline's mean investment up to by_year in national-accounts terms, per cent of GDP."}
      - {name: baseline_tfp_growth_pct, description: "The baseline's mean Hicks-neutral TFP growth up to by_year, log points."}
      - {name: required_investment_rate_pct, description: "Constant investment rate that alone reaches the level in by_year, per cent of GDP; null if none does, or with no official rate."}
      - {name: required_investment_change_pp, description: "That rate less the baseline's mean; with no official rate, the constant change that reaches the level. Points of GDP."}
      - {name: required_tfp_growth_pct, description: "Constant Hicks-neutral TFP growth that alone reaches the level in by_year, log points; null if none does."}
      - {name: status, description: "reached (at the origin), on_time or late (on the baseline), no_income_figure or no_outlook."}
      - {name: is_beyond_investment, description: "Whether no plausible investment rate alone is enough."}
      - {name: is_beyond_tfp, description: "Whether no plausible TFP growth alone is enough."}
      - {name: required_growth_pct, description: "Yearly growth of real GDP that reaches the level in by_year, per cent; null if already reached."}
      - {name: required_per_capita_growth_pct, description: "The same, per head."}
      - {name: baseline_growth_pct, description: "The baseline's yearly growth of real GDP up to by_year, per cent."}
      - {name: probability_pct, description: "Share of fct_outlook_draws at or above the level in by_year, per cent; null past end_year."}
      - {name: precedent_pct, description: "Share of all economies' past periods of that length with such growth per head, per cent."}
      - {name: precedent_economies, description: "Economies that have had such a period."}
      - {name: present_investment_rate_pct, description: "Investment at the origin in national-accounts terms, per cent of GDP."}
      - {name: past_tfp_growth_pct, description: "Median Hicks-neutral TFP growth of the ten years to the origin, log points."}
      - {name: past_mean_tfp_growth_pct, description: "Its mean in the same years."}
      - {name: is_own, description: "Whether the target is from the user's file."}
      - {name: is_high_income, description: "Whether GNI per head at the origin is above the World Bank's high-income line; null if unknown."}
      - {name: required_saving_pct, description: "Gross national saving that pays for required_investment_rate_pct: that rate plus current_account_pct, per cent of GDP."}
      - {name: present_saving_pct, description: "Gross national saving at the origin, or in the latest year before it: investment plus the current account, per cent of GDP."}
      - {name: current_account_pct, description: "The IMF's current account balance, averaged up to by_year with its last figure held, per cent of GDP. A deficit is saving from abroad."}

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
      - &supply_trends_pct {name: supply_trends_pct, description: "Growth of real GDP on supply-side trends, per cent."}

  - name: rpt_projection_comparison_groups
    description: Group means of PatternSync and the projection. One row per group, weighting and year.
    data_tests: [{unique_key: {arguments: {columns: [country_group, weighting, year]}}}]
    columns:
      - {name: country_group, description: '{{ doc("country_group") }}'}
      - {name: weighting, description: '{{ doc("weighting") }}'}
      - *year
      - {name: economies, description: "Economies in the mean."}
      - *patternsync_pct
      - *baseline_pct
      - *paper_trends_pct
      - *difference_pp
      - *supply_trends_pct

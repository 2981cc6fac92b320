models:
  - name: dim_groups
    description: One row per group of economies and member, built in or from your groups file.
    data_tests: [{unique_key: {arguments: {columns: [group_name, country_code]}}}]
    columns:
      - &group_name {name: group_name, data_type: varchar, description: "The group, such as World, G7 or Sub-Saharan Africa."}
      - name: country_code
        description: "{{ doc('country_code') }}"
        data_tests: [{relationships: {arguments: {to: ref('dim_countries'), field: country_code}}}]
      - {name: short_name, description: "Another name for the group, such as EU."}
      - {name: group_kind, description: "world, income (the IMF's groups), region, bloc or own (from your file)."}
      - {name: has_outlook, description: "Whether the member has a forecast, and so counts in the group's figures."}

  - name: rpt_group_outlook
    config: {contract: {enforced: true}}
    description: >
      One row per group and year: growth of its members' total real GDP at purchasing power parity,
      as it came about and as forecast. group_outlook(['VNM', 'THA']) gives the same for any list.
    data_tests: [{unique_key: {arguments: {columns: [group_name, year]}}}]
    columns:
      - *group_name
      - {name: year, data_type: bigint, description: "{{ doc('year') }}"}
      - {name: kind, data_type: varchar, description: "outcome, estimate or forecast, as in rpt_outlook for most of the group's GDP."}
      - {name: growth_pct, data_type: double, description: "Growth of total real GDP in the year, per cent."}
      - {name: lower_50_pct, data_type: double, description: "Lower end of the band that should hold half of outcomes, from the joint draws, per cent."}
      - {name: upper_50_pct, data_type: double, description: Upper end of that band.}
      - {name: lower_80_pct, data_type: double, description: "Lower end of the band that should hold four outcomes in five, per cent."}
      - {name: upper_80_pct, data_type: double, description: Upper end of that band.}
      - {name: imf_growth_pct, data_type: double, description: "The IMF's figures for the members, on our weights, per cent. Null if they cover under four fifths of GDP."}
      - {name: per_capita_growth_pct, data_type: double, description: "Growth of total real GDP over total population, per cent."}
      - {name: population_millions, data_type: double, description: "Total population, millions. Chained back through years that lack a member."}
      - {name: real_gdp_musd, data_type: double, description: "Total real GDP, in the dollars of rpt_outlook, and chained likewise."}
      - {name: real_gdp_per_capita_usd, data_type: double, description: Total real GDP over total population.}
      - &economies {name: economies, data_type: integer, description: Members that are counted.}
      - &missing_members {name: missing_members, data_type: varchar, description: "Codes of the members that are left out for lack of data; null if none is."}
      - {name: model_growth_pct, data_type: double, description: "Growth of total real GDP before your adjustments, per cent."}
      - {name: is_adjusted, data_type: boolean, description: "Whether an adjustment of yours sets a member's growth in the year."}

  - name: rpt_group_outlook_summary
    config: {contract: {enforced: true}}
    description: >
      One row per group with an outlook: growth of its total real GDP over the five years after its
      last known year, per cent a year.
    data_tests: [{unique_key: {arguments: {columns: [group_name]}}}]
    columns:
      - *group_name
      - {name: origin_year, data_type: bigint, description: Last year whose growth is known for most of the group's GDP.}
      - {name: past_ten_year_growth_pct, data_type: double, description: Average growth over the ten years to the origin.}
      - {name: past_median_growth_pct, data_type: double, description: Growth in the median year of those ten.}
      - {name: past_five_year_growth_pct, data_type: double, description: Average growth over the five years to the origin.}
      - {name: five_year_growth_pct, data_type: double, description: Our forecast of average growth over the next five.}
      - {name: five_year_per_capita_growth_pct, data_type: double, description: The same for total GDP over total population.}
      - {name: lower_50_pct, data_type: double, description: Lower end of the 50% interval of five_year_growth_pct.}
      - {name: upper_50_pct, data_type: double, description: Upper end of its 50% interval.}
      - {name: lower_80_pct, data_type: double, description: Lower end of its 80% interval.}
      - {name: upper_80_pct, data_type: double, description: Upper end of its 80% interval.}
      - {name: imf_five_year_growth_pct, data_type: double, description: "The IMF's forecasts for the same years, on our weights."}
      - *economies
      - *missing_members
      - {name: is_adjusted, data_type: boolean, description: "Whether an adjustment of yours sets a member's growth in any year."}
      - {name: model_five_year_growth_pct, data_type: double, description: The five-year forecast before your adjustments.}

  - name: rpt_group_accuracy
    description: >
      One row per group and horizon: past forecasts of the average growth of its total GDP,
      from origins since 1999 whose five years are known, on the members that the IMF forecast too.
    data_tests: [{unique_key: {arguments: {columns: [group_name, horizon_years]}}}]
    columns:
      - {name: group_name, description: "The group, with today's members. 'World, regions and income groups' pools the world, the IMF's five regions and its three income groups."}
      - {name: horizon_years, description: "{{ doc('horizon_years') }}"}
      - {name: cases, description: "Forecasts scored. Their years overlap, so they are not independent."}
      - {name: bias_pp, description: "Mean error, points a year; positive is too hopeful."}
      - {name: mae_pp, description: "Mean absolute error, points a year."}
      - {name: mae_ratio_to_imf, description: Mean absolute error over the IMF's; below 1 is better.}
      - {name: coverage_80_pct, description: Per cent of the 80% bands that held the outcome.}
      - {name: mean_width_pp, description: "Mean width of those bands, points."}
      - {name: mae_ratio_lower, description: "Lower end of the ratio's 95% interval, by the same test as rpt_accuracy."}
      - {name: mae_ratio_upper, description: Upper end of that interval.}
      - {name: imf_test_p_value, description: The two-sided p-value for no difference from the IMF.}
      - {name: first_origin_year, description: First origin that is scored.}
      - {name: last_origin_year, description: Last origin that is scored.}
      - {name: separate_periods, description: "How many of the forecasts cover years that don't overlap. The record is worth about that many tests."}
      - {name: economies, description: The most members that a forecast counts.}

  - name: rpt_group_contributions
    config: {contract: {enforced: true}}
    description: One row per group, member and year, with the member's part of the growth in rpt_group_outlook.
    data_tests: [{unique_key: {arguments: {columns: [group_name, country_code, year]}}}]
    columns:
      - *group_name
      - {name: country_code, data_type: varchar, description: "{{ doc('country_code') }}"}
      - {name: year, data_type: bigint, description: "{{ doc('year') }}"}
      - {name: weight_pct, data_type: double, description: "The member's share of the group's GDP in the year before, at purchasing power parity, per cent."}
      - {name: growth_pct, data_type: double, description: "Growth of the member's real GDP, per cent."}
      - {name: contribution_pp, data_type: double, description: "Its weight times its growth, points. The members' add up to the group's growth."}

  - name: rpt_group_members
    config: {contract: {enforced: true}}
    description: One row per group and member with an outlook, with the member's size, next five years and next income class.
    data_tests: [{unique_key: {arguments: {columns: [group_name, country_code]}}}]
    columns:
      - *group_name
      - {name: country_code, data_type: varchar, description: "{{ doc('country_code') }}"}
      - {name: country_name, data_type: varchar, description: The member's name.}
      - {name: gdp_share_pct, data_type: double, description: "Its share of the group's GDP at the group's origin, at purchasing power parity, per cent."}
      - {name: contribution_pp, data_type: double, description: "Its part of the group's five_year_growth_pct, points a year. The members' add up to that figure."}
      - {name: origin_year, data_type: integer, description: Last year whose growth is known for the member.}
      - {name: covers_other_years, data_type: boolean, description: "Whether that differs from the group's, so that the five-year figures in the next columns are for other years."}
      - {name: five_year_growth_pct, data_type: double, description: "Our forecast of its average growth over the five years after its origin, per cent."}
      - {name: lower_80_pct, data_type: double, description: Lower end of that forecast's 80% interval.}
      - {name: upper_80_pct, data_type: double, description: Upper end of its 80% interval.}
      - {name: imf_five_year_growth_pct, data_type: double, description: The IMF's forecast for the same years.}
      - {name: gap_to_imf_pp, data_type: double, description: "Ours less the IMF's, points a year."}
      - {name: is_adjusted, data_type: boolean, description: "Whether an adjustment of yours sets its growth in any year."}
      - {name: gni_per_capita_usd, data_type: double, description: "GNI per head at its origin by the Atlas method: the World Bank's latest, carried forward with real GDP per head."}
      - {name: income_class, data_type: varchar, description: "low_income, lower_middle_income, upper_middle_income or high_income, by that figure. The World Bank's own list may differ."}
      - {name: next_income_class, data_type: varchar, description: The class above it.}
      - {name: next_class_year, data_type: integer, description: "First year in which the outlook is in that class, with thresholds constant in real terms; null if not by the end year."}

  - name: fct_group_projections
    description: >
      One row per scenario, group and forecast year. The baseline equals rpt_group_outlook, and members that a
      scenario leaves out keep their baseline. The five columns that end in _pp add up to growth_pct.
    data_tests: [{unique_key: {arguments: {columns: [scenario, group_name, year]}}}]
    columns:
      - {name: scenario, description: "The scenario, as listed in dim_scenarios."}
      - *group_name
      - {name: year, description: "{{ doc('year') }}"}
      - {name: growth_pct, description: "Growth of total real GDP in the year, per cent."}
      - {name: per_capita_growth_pct, description: "Growth of total real GDP over total population, per cent."}
      - {name: real_gdp_musd, description: "Total real GDP, in the dollars of rpt_outlook."}
      - {name: gdp_level_pct, description: "How far it stands above the baseline's, per cent."}
      - &from_capital_pp {name: from_capital_pp, description: "Contribution of capital, points."}
      - &from_human_capital_pp {name: from_human_capital_pp, description: "Contribution of schooling, points."}
      - &from_labour_pp {name: from_labour_pp, description: "Contribution of employment, points."}
      - &from_tfp_pp {name: from_tfp_pp, description: "Contribution of productivity, which is what those three leave unexplained, points."}
      - &unsplit_pp {name: unsplit_pp, description: "Contribution of members whose growth cannot be split, as they lack capital data, points."}
      - {name: covered_gdp_pct, description: "Share of the group's GDP for which the scenario was run, per cent."}
      - {name: applies_to_all, description: "Whether the scenario is meant for every member. Some may still lack the data to run it."}

  - name: rpt_group_growth_sources
    description: >
      One row per group and period: the last two decades, the next five years and the ten after them. The five columns
      that end in _pp add up to growth_pct. Past inputs are the Penn World Table's, set against official growth.
    data_tests: [{unique_key: {arguments: {columns: [group_name, first_year]}}}]
    columns:
      - *group_name
      - {name: first_year, description: The period's first year.}
      - {name: last_year, description: Its last year.}
      - {name: is_forecast, description: Whether it lies after the group's origin.}
      - {name: growth_pct, description: "Average growth of total real GDP, per cent a year."}
      - *from_capital_pp
      - *from_human_capital_pp
      - *from_labour_pp
      - *from_tfp_pp
      - *unsplit_pp

models:
  - name: dim_groups
    description: One row per group of economies and member, built in or from your groups file.
    data_tests: [{unique_key: {arguments: {columns: [group_name, country_code]}}}]
    columns:
      - &group_name {name: group_name, description: "The group, such as World, G7 or Sub-Saharan Africa."}
      - {name: country_code, description: "{{ doc('country_code') }}"}
      - {name: short_name, description: "Another name for the group, such as EU."}
      - {name: group_kind, description: "world, income (the IMF's groups), region, bloc or own (from your file)."}
      - {name: has_outlook, description: "Whether the member has a forecast, and so counts in the group's figures."}

  - name: rpt_group_outlook
    description: >
      One row per group and year: growth of its members' total real GDP at purchasing power parity,
      as it came about and as forecast. group_outlook(['VNM', 'THA']) gives the same for any list.
    data_tests: [{unique_key: {arguments: {columns: [group_name, year]}}}]
    columns:
      - *group_name
      - {name: year, description: "{{ doc('year') }}"}
      - {name: kind, description: "outcome, estimate or forecast, as in rpt_outlook for most of the group's GDP."}
      - {name: growth_pct, description: "Growth of total real GDP in the year, per cent."}
      - {name: lower_50_pct, description: "Lower end of the band that should hold half of outcomes, from the joint draws, per cent."}
      - {name: upper_50_pct, description: Upper end of that band.}
      - {name: lower_80_pct, description: "Lower end of the band that should hold four outcomes in five, per cent."}
      - {name: upper_80_pct, description: Upper end of that band.}
      - {name: imf_growth_pct, description: "The IMF's figures for the members, on our weights, per cent. Null if they cover under four fifths of GDP."}
      - {name: per_capita_growth_pct, description: "Growth of total real GDP over total population, per cent."}
      - {name: population_millions, description: "Total population, millions. Chained back through years that lack a member."}
      - {name: real_gdp_musd, description: "Total real GDP, in the dollars of rpt_outlook, and chained likewise."}
      - {name: real_gdp_per_capita_usd, description: Total real GDP over total population.}
      - &economies {name: economies, description: Members that are counted.}
      - &missing_members {name: missing_members, description: "Codes of the members that are left out for lack of data; null if none is."}

  - name: rpt_group_outlook_summary
    description: >
      One row per group with an outlook: growth of its total real GDP over the five years after its
      last known year, per cent a year.
    data_tests: [{unique_key: {arguments: {columns: [group_name]}}}]
    columns:
      - *group_name
      - {name: origin_year, description: Last year whose growth is known for most of the group's GDP.}
      - {name: past_ten_year_growth_pct, description: Average growth over the ten years to the origin.}
      - {name: past_median_growth_pct, description: Growth in the median year of those ten.}
      - {name: past_five_year_growth_pct, description: Average growth over the five years to the origin.}
      - {name: five_year_growth_pct, description: Our forecast of average growth over the next five.}
      - {name: five_year_per_capita_growth_pct, description: The same for total GDP over total population.}
      - {name: lower_50_pct, description: Lower end of the 50% interval of five_year_growth_pct.}
      - {name: upper_50_pct, description: Upper end of its 50% interval.}
      - {name: lower_80_pct, description: Lower end of its 80% interval.}
      - {name: upper_80_pct, description: Upper end of its 80% interval.}
      - {name: imf_five_year_growth_pct, description: "The IMF's forecasts for the same years, on our weights."}
      - *economies
      - *missing_members

  - name: rpt_group_accuracy
    description: >
      One row per built-in group and horizon: past forecasts of the average growth of its total GDP,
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

models:
  - name: rpt_group_poverty
    description: >
      One row per scenario, group, poverty line and year from the group's origin: the poor of those members that have
      rows in rpt_poverty_outlook. Members that a scenario leaves out keep their baseline.
    data_tests: [{unique_key: {arguments: {columns: [scenario, group_name, line_usd, year]}}}]
    columns:
      - {name: scenario, description: "The scenario, as listed in dim_scenarios; baseline is the outlook."}
      - {name: group_name, description: "The group, as in dim_groups."}
      - {name: line_usd, description: "The poverty line, dollars a day at purchasing power parity."}
      - {name: year, description: "{{ doc('year') }}"}
      - {name: headcount_pct, description: "Share of the covered members' people who are below the line, per cent."}
      - {name: poor_millions, description: "Their number, millions. It leaves out the poor of members that are not covered."}
      - {name: covered_population_pct, description: "The covered members' share of the population in rpt_group_outlook, per cent."}
      - {name: economies, description: Members that are covered.}

models:
  - name: rpt_group_poverty
    config: {contract: {enforced: true}}
    description: >
      One row per scenario, group, poverty line and year from the group's origin: the poor of those members that have
      rows in rpt_poverty_outlook. Members that a scenario leaves out keep their baseline.
    data_tests: [{unique_key: {arguments: {columns: [scenario, group_name, line_usd, year]}}}]
    columns:
      - {name: scenario, data_type: varchar, description: "The scenario, as listed in dim_scenarios; baseline is the outlook."}
      - {name: group_name, data_type: varchar, description: "The group, as in dim_groups."}
      - {name: line_usd, data_type: double, description: "The poverty line, dollars a day at purchasing power parity."}
      - {name: year, data_type: bigint, description: "{{ doc('year') }}"}
      - {name: headcount_pct, data_type: double, description: "Share of the covered members' people who are below the line, per cent."}
      - {name: poor_millions, data_type: double, description: "Their number, millions. It leaves out the poor of members that are not covered."}
      - {name: covered_population_pct, data_type: double, description: "The covered members' share of the population in rpt_group_outlook, per cent."}
      - {name: economies, data_type: integer, description: Members that are covered.}

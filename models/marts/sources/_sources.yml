models:
  - name: fct_weo_vintages
    description: >
      One row per World Economic Outlook edition, economy, subject and year: what the IMF said at
      the time, history and forecasts alike. An edition's own file comes before the workbook of
      past forecasts. Levels shift between editions, so take growth within one.
    data_tests: [{unique_key: {arguments: {columns: [edition, country_code, indicator, year]}}}]
    columns:
      - {name: edition, description: "Year and month, as in 2026-04. Spring is 04 and fall 10."}
      - {name: edition_year, description: The year of publication.}
      - {name: season, description: spring or fall.}
      - name: country_code
        description: "{{ doc('country_code') }}"
        data_tests: [{relationships: {arguments: {to: ref('dim_countries'), field: country_code}}}]
      - {name: indicator, description: "The WEO's subject code, such as NGDP_RPCH."}
      - {name: year, description: "{{ doc('year') }}"}
      - {name: value, description: "The figure, in the edition's unit for that subject."}

  - name: rpt_source_checks
    description: >
      One row per file and Great Expectations check. A failed check stops the build before this
      table is written, so it holds only passes and warnings.
    data_tests: [{unique_key: {arguments: {columns: [file, column_name, rule]}}}]
    columns:
      - {name: file, description: The file's path in the data folder.}
      - {name: kind, description: "columns, key, range, units or coverage."}
      - {name: expectation, description: Its name in Great Expectations.}
      - {name: column_name, description: The column checked; empty for the whole table.}
      - {name: rule, description: "What is expected, in words."}
      - {name: status, description: passed or warning.}
      - {name: checked_rows, description: How many rows were checked.}
      - {name: failed_rows, description: How many of them broke the rule.}
      - {name: found, description: "The median, spread or count that was judged, if any."}

  - name: rpt_unmatched_codes
    description: One row per file and code in it that is not an economy's, and so was left out.
    data_tests: [{unique_key: {arguments: {columns: [file, code]}}}]
    columns:
      - {name: file, description: The file's path in the data folder.}
      - {name: code, description: The publisher's code.}
      - {name: kind, description: "aggregate, former economy, or unknown for one that matches nothing."}
      - {name: figures, description: How many figures were left out with it.}

models:
  - name: dim_fiscal_years
    description: >
      One row per economy whose national accounts the IMF reports by fiscal year, from the World Economic
      Outlook's notes. Every other economy is reported by calendar year.
    data_tests: [{unique_key: {arguments: {columns: [country_code]}}}]
    columns:
      - {name: country_code, description: "{{ doc('country_code') }}"}
      - {name: first_month, description: "The month in which the year starts, from 1 to 12."}
      - {name: is_named_by_end, description: "Whether 2026 stands for 2025/26. If not, it stands for 2026/27."}
      - {name: note, description: Anything else that the IMF says of the year.}

seeds:
  - name: country_code_exceptions
    description: >
      One row per publisher's code that ISO 3166 lacks. A code with a country_code is read as that
      economy; the others are known not to be one of today's economies.
    config:
      column_types: {code: varchar, country_code: varchar, kind: varchar, note: varchar}

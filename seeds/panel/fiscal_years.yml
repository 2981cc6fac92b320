seeds:
  - name: fiscal_years
    description: >
      The economies whose national accounts the IMF reports by fiscal year, from the notes on the series NGDP
      in the World Economic Outlook of April 2025. The edition of October 2025 dates the same 19 by fiscal year.
      For Bhutan, the naming of years is from the note on debt. Lesotho's note gives none, and Myanmar's still
      has that of its former October year; both have the slump of 2020/21 under 2020, so we name them by their start.
    config:
      column_types: {country_code: varchar, first_month: integer, is_named_by_end: boolean, note: varchar}

seeds:
  - name: economies
    description: >
      One row per economy. Names are country_converter's; income groups are those of the IMF's
      Fiscal Monitor (April 2023, or April 2021 for four economies that it omits); regions follow
      the IMF's five area departments.
    config:
      column_types: {country_code: varchar, country_name: varchar, imf_group: varchar, region: varchar}
  - name: paper_groups
    description: One row per economy of IMF WP/2025/168, with its income group there.
    config:
      column_types: {country_code: varchar, paper_group: varchar}
  - name: paper_samples
    description: >
      One row per sample of IMF WP/2025/168 and economy in it. The paper lists neither its
      backtest's 26 economies nor its trees' 22; both are inferred from its other lists.
    config:
      column_types: {sample: varchar, country_code: varchar}

seeds:
  - name: later_hs_headings
    description: >
      One row per heading that the World Customs Organization added to the Harmonized System after 1992, with a
      short name of ours. The lists of products that `growthcast fetch` downloads are those of 1992, and lack them.
    config:
      column_types: {product_code: varchar, product_name: varchar, revision: integer}

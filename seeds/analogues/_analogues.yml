seeds:
  - name: published_analogue_figures
    description: >
      One row per PatternSync figure in IMF WP/2025/168 (section 4.2, table 1 and appendix C), with
      how far ours may lie from it and the likely cause if it lies further.
    config:
      column_types: {paper: varchar, item: varchar, published: double, tolerance: double, likely_cause: varchar}

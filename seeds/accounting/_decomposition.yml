seeds:
  - name: published_decomposition_figures
    description: One row per finding of IMF WP/2025/168, section 3.1, that can be put as a figure.
    config:
      column_types:
        {figure: varchar, paper_group: varchar, item: varchar, published: double, tolerance: double, likely_cause: varchar}

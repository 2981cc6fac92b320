models:
  - name: int_paper_panel
    description: One row per economy and year of PWT 10.01, with the columns of fct_country_years.
  - name: int_paper_decomposition
    description: One row per economy and year of that panel, with the columns of fct_growth_decomposition.
  - name: int_decomposition_replication
    description: One row per published finding on the decomposition.
  - name: int_paper_projections
    description: The paper's straight trends from 2019. One row per economy and year.
  - name: int_projection_replication
    description: The paper's projections beside ours. One row per published figure.
  - name: int_analogue_replication
    description: One row per published figure on PatternSync, and reading of it.
  - name: int_driver_replication
    description: One row per published finding of the trees.
  - name: int_sps_replication
    description: One row per figure of the World Bank paper.

models:
  - name: int_aged_cohorts
    description: Each UN year's population, aged forward. One row per known_to_year, economy, sex, cohort and fifth year.

  - name: int_demography_paths
    description: >
      Growth of population and of those aged 15 to 64, in log points, as foreseen at an origin. One row per
      economy, origin and later year; a live origin runs on to 2075.

  - name: int_population_paths
    description: >
      Yearly population. One row per known_to_year, economy, sex, age group and year: the UN's path where
      known_to_year is null, and otherwise that year's population aged forward.

  - name: int_newer_years
    description: One row per economy and year after its published data for which the user gives GDP growth.

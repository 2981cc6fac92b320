models:
  - name: int_trade_releases
    description: One row per content (exports or bilateral) and year, naming the source and release in use.
  - name: int_exports
    description: One row per year, exporter and product, from the release in use.
  - name: int_bilateral_trade
    description: One row per year, exporting economy and importing economy, in US$.
  - name: int_advantages
    description: One row per year, economy and product with a revealed comparative advantage.
  - name: int_economy_complexity
    description: One row per economy and year, with the fitness and ECI computed from the trade files.
  - name: int_product_density
    description: One row per economy and product of the latest year.
  - name: int_fitness_candidates
    description: One row per series (the user's published one, the trade files', the bundled one), economy and year.
  - name: int_fitness_series
    description: One row per economy and year of the first series that is long and wide enough for SPS.

models:
  - name: fct_trade_sample
    description: One row per exporter and year in the trade files, saying whether RCA and fitness cover it.
    data_tests: [{unique_key: {arguments: {columns: [exporter, year]}}}]
    columns:
      - name: exporter
        description: ISO code of the economy, or the file's own label if it is none.
      - name: year
        description: "{{ doc('year') }}"
      - name: source
        description: "Source used for the year: own_trade, baci or atlas."
      - name: release
        description: Its release.
      - name: export_usd
        description: Exports of goods, current US$.
      - name: population_millions
        description: Latest population known in that year.
      - name: is_in_sample
        description: Whether it passes both thresholds.
      - name: reason
        description: Why it is left out; null in the sample.
      - name: reason_code
        description: "The same as a code: no_economy, small_exports, unknown_population or small_population."

  - name: fct_rca
    description: One row per economy, product and year with any exports, for the economies in the sample. Empty without a trade file.
    data_tests: [{unique_key: {arguments: {columns: [country_code, product_code, year]}}}]
    columns:
      - name: country_code
        description: "{{ doc('country_code') }}"
      - name: product_code
        description: "Product code as text: four digits, or as the trade file has it if coarser."
      - name: year
        description: "{{ doc('year') }}"
      - name: export_usd
        description: Exports, current US$.
      - name: rca
        description: The product's share of the economy's exports over its share of the sample's.
      - name: has_advantage
        description: Whether RCA is at least one.

  - name: dim_products
    description: One row per product in the trade files.
    data_tests: [{unique_key: {arguments: {columns: [product_code]}}}]
    columns:
      - name: product_code
        description: "Product code as text: four digits, or as the trade file has it if coarser."
      - name: product_name
        description: Name from the trade file or a publisher's list; the code if there is none.
      - name: is_mixed_group
        description: Whether the name says that other goods are mixed in.
      - name: is_mineral
        description: Whether it is stone, ore, fuel, a gem or unwrought precious metal, by its HS or SITC code.

  - name: fct_fitness
    description: "One row per economy and year: your published series, else ours from the trade files, else the bundled one. SPS passes over a series that is too short or narrow."
    data_tests: [{unique_key: {arguments: {columns: [country_code, year]}}}]
    columns:
      - name: country_code
        description: "{{ doc('country_code') }}"
        data_tests: [{relationships: {arguments: {to: ref('dim_countries'), field: country_code}}}]
      - name: year
        description: "{{ doc('year') }}"
      - name: is_detailed
        description: Whether it is published, or from products finer than two digits. Two-digit groups rank economies poorly.
      - name: fitness
        description: Diversity of exports weighted by their complexity; the year's mean is one.
      - name: log_fitness
        description: Natural log of fitness, never below -10.
      - name: is_floored
        description: Whether fitness is so near zero that log_fitness is held at -10.
      - name: eci
        description: Economic complexity index, a z-score within the year; null if only a published fitness is known.
      - name: diversity
        description: Products exported with an advantage; null if only a published fitness is known.
      - name: is_in_main_network
        description: Whether shared advantages link it to the largest group of economies; if not, ECI is predicted from diversity.
      - name: iterations
        description: Iterations that the year took; null for a published series.
      - name: has_converged
        description: Whether the year met the stopping rule within 1,000 iterations; null for a published series.
      - name: fitness_source
        description: published, trade_files or bundled.
      - name: source_note
        description: Where the figure comes from, and how coarse its products are.
      - name: fitness_rank
        description: Rank within the year; 1 is the fittest. Scores equal to nine digits share a rank.

  - name: fct_product_complexity
    description: One row per product and year; dim_products has the names. Empty without a trade file.
    data_tests: [{unique_key: {arguments: {columns: [product_code, year]}}}]
    columns:
      - name: product_code
        description: "Product code as text: four digits, or as the trade file has it if coarser."
      - name: year
        description: "{{ doc('year') }}"
      - name: complexity
        description: Complexity from the fitness iteration; the year's mean is one.
      - name: pci
        description: "Product complexity index, on the scale of ECI: an economy's ECI is the mean over its advantages."
      - name: ubiquity
        description: Economies that export it with an advantage.

  - name: fct_export_opportunities
    description: "One row per economy and rank: in the latest year, up to 20 products without an advantage, minerals aside, that are more complex than the economy's average, nearest first."
    data_tests: [{unique_key: {arguments: {columns: [country_code, opportunity_rank]}}}]
    columns:
      - name: country_code
        description: "{{ doc('country_code') }}"
      - name: opportunity_rank
        description: 1 is the nearest to present exports.
      - name: year
        description: "{{ doc('year') }}"
      - name: product_code
        description: "Product code as text: four digits, or as the trade file has it if coarser."
      - name: product_name
        description: Name of the product.
      - name: density
        description: Share of the product's neighbours, weighted by proximity, that the economy exports with an advantage.
      - name: rca
        description: The product's share of the economy's exports over its share of the sample's.
      - name: complexity
        description: Complexity from the fitness iteration; the year's mean is one.
      - name: pci
        description: "Product complexity index, on the scale of ECI: an economy's ECI is the mean over its advantages."
      - name: fitness_gain_pct
        description: Rise in fitness from gaining this one advantage, after one iteration and before rescaling, per cent.

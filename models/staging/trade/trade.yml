models:
  - name: raw_baci
    description: BACI reduced to one row per file, year, exporter and four-digit product or importer, with its code lists.
  - name: raw_atlas
    description: The Atlas reduced to one row per file, year, exporter and four-digit product or importer, with its names.
  - name: raw_own_trade
    description: Plain trade files reduced to one row per file, year, exporter and product or importer.
  - name: raw_published_fitness
    description: One row per file, economy and year of a fitness series that the user supplied.
  - name: raw_bundled_fitness
    description: One row per economy and year of the fitness series that comes with growthcast.
  - name: stg_trade
    description: The rows of all three trade sources, by content (exports, bilateral or a code list), with ISO codes.

models:
  - name: rpt_sources
    description: One row per file in the data folder, used or not, and per bundled file.
    data_tests: [{unique_key: {arguments: {columns: [file]}}}]
    columns:
      - {name: file, description: "Its path in the data folder, or bundled/ and its name."}
      - {name: source, description: "Whose file it is, told by its content; empty if nobody's."}
      - {name: release, description: "The release or edition, else the last period with data."}
      - {name: sha256, description: The checksum of its bytes.}
      - {name: status, description: "used, superseded or set aside."}
      - {name: reason, description: "What it is used for, or why it is not."}
      - {name: first_year, description: The first year with a figure.}
      - {name: last_year, description: The last year with a figure.}
      - {name: economies, description: How many economies its widest series covers.}
      - {name: figures, description: How many rows were read from it.}
      - {name: needs_attention, description: "Whether the build names it: it is an extract, or was probably meant to be used and is not."}

  - name: rpt_coverage
    config: {contract: {enforced: true}}
    description: "One row per economy and method or input: whether it is covered and, if not, why."
    data_tests: [{unique_key: {arguments: {columns: [country_code, method]}}}]
    columns:
      - name: country_code
        data_type: varchar
        description: "{{ doc('country_code') }}"
        data_tests: [{relationships: {arguments: {to: ref('dim_countries'), field: country_code}}}]
      - {name: method, data_type: varchar, description: "A forecasting method, decomposition, or an input written data:<source>."}
      - {name: is_covered, data_type: boolean, description: "Whether there is a live result or, for an input, a usable file."}
      - {name: reason, data_type: varchar, description: What is missing and how to get it.}

  - name: rpt_build_notes
    config: {contract: {enforced: true}}
    description: One row per line in which a build says what it did with the user's files.
    data_tests: [{unique_key: {arguments: {columns: [position]}}}]
    columns:
      - {name: position, data_type: integer, description: The order in which to read them.}
      - {name: file, data_type: varchar, description: The file's path in the data folder.}
      - {name: note, data_type: varchar, description: "What was applied, left out or set aside, or what looks wrong."}

  - name: rpt_build
    config: {contract: {enforced: true}}
    description: "One row: the data and settings behind the warehouse."
    data_tests: [{unique_key: {arguments: {columns: [pwt_release]}}}]
    columns:
      - {name: pwt_release, data_type: varchar, description: Release of the Penn World Table in use.}
      - {name: last_data_year, data_type: integer, description: "Setting: the year as of which the warehouse is built; null for all data."}
      - {name: end_year, data_type: integer, description: "Setting: last year of long projections; null for the default."}
      - {name: frontier_growth_pct, data_type: double, description: "Setting: long-run growth per worker at the frontier, per cent; null to take it from the data."}
      - {name: analogue_window_years, data_type: integer, description: "Setting: years in a PatternSync window."}
      - {name: analogue_top_pct, data_type: double, description: "Setting: per cent of windows kept as analogues."}
      - {name: sps_radius, data_type: double, description: "Setting: radius within which SPS finds comparators."}
      - {name: rca_min_population_millions, data_type: double, description: "Setting: least population for the trade sample."}
      - {name: rca_min_exports_musd, data_type: double, description: "Setting: least exports for the trade sample, millions of dollars."}
      - {name: tune_trials, data_type: integer, description: "Setting: rounds of Bayesian search per learner."}
      - {name: is_bundled, data_type: boolean, description: Whether the Penn World Table is the copy that ships with growthcast.}
      - {name: is_worldwide, data_type: boolean, description: "Whether the Penn World Table in use covers the world: 150 countries or more."}
      - {name: last_pwt_year, data_type: integer, description: Last year of the Penn World Table in use.}
      - {name: economies, data_type: bigint, description: Economies in the panel.}
      - {name: live_origin_year, data_type: integer, description: The year in which most economies' figures end.}
      - {name: weo_edition, data_type: varchar, description: "Newest edition of the World Economic Outlook, as year and month."}
      - {name: unapplied_own_figures, data_type: bigint, description: Own figures that the panel could not take.}
      - {name: summary, data_type: varchar, description: "The above in words, and which forecast years had passed on the day of the build."}
      - {name: price_year, data_type: integer, description: The year in whose dollars real GDP is given.}
      - {name: is_whole, data_type: boolean, description: "Whether the tables agree with each other; false if dbt stopped part way, or left some out of date."}

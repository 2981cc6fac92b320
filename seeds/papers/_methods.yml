seeds:
  - name: published_sps_figures
    description: >
      One row per figure in Cristelli, Tacchella, Cader, Roster and Pietronero, "On the
      Predictability of Growth", World Bank WPS8117. A figure that tables repeat is listed once.
      subject, regime and statistic name our figure in int_sps_replication. Causes are model-labelled.
    config:
      column_types:
        paper: varchar
        item: varchar
        published: double
        tolerance: double
        likely_cause: varchar
        subject: varchar
        regime: varchar
        statistic: varchar

  - name: published_analogue_figures
    description: >
      One row per PatternSync figure in IMF WP/2025/168 (section 4.2, table 1 and appendix C), with
      how far ours may lie from it and the likely cause if it lies further. A figure that may_be_trend is
      also reproduced on trend growth.
    config:
      column_types: {paper: varchar, item: varchar, published: double, tolerance: double, likely_cause: varchar}

  - name: published_driver_figures
    description: >
      One row per finding in IMF WP/2025/168 (section 3.2), with how far ours may lie from it and
      the likely cause if it lies further.
    config:
      column_types: {paper: varchar, item: varchar, published: double, tolerance: double, likely_cause: varchar}

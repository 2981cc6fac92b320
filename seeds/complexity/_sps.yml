seeds:
  - name: published_sps_figures
    description: >
      One row per figure in Cristelli, Tacchella, Cader, Roster and Pietronero, "On the
      Predictability of Growth", World Bank WPS8117. A figure that tables repeat is listed once.
      subject, regime and statistic name its row in int_sps_paper_figures. Causes are model-labelled.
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

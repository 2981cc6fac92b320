models:
  - name: int_settings
    description: One row of settings, for Python models to read.

  - name: int_pwt_with_extracts
    description: One row per economy and year of the Penn World Table in use, with the user's extracts.

  - name: int_pwt
    description: One row per economy and year of the Penn World Table in use, with flagged levels rescaled.

  - name: int_base_panel
    description: One row per economy and year with published levels, PWT's or else the WEO's.
    data_tests: [{unique_key: {arguments: {columns: [country_code, year]}}}]

  - name: int_recent_growth
    description: One row per series, economy and year, with the published growth that may extend the panel.

  - name: int_panel_years
    description: One row per economy and year of published data.

  - name: int_own_figure_rows
    description: One row per own figure, with the reason if it is left out.

  - name: int_own_figures
    description: One row per own figure that the methods read.

  - name: int_own_figure_comparisons
    description: One row per own figure that is applied, beside the figure that it replaces.

  - name: int_own_figure_checks
    description: One row per own figure that is applied, with a message if it looks like a slip.

  - name: int_extended_levels
    description: One row per series, economy and year.

  - name: int_current_panel
    description: One row per economy and year, corrected and extended.

  - name: int_origins
    description: One row per economy and origin year.

  - name: int_country_groups
    description: One row per reporting group and economy.

  - name: int_levels
    description: One row per measure, economy and year.

  - name: int_official_growth
    description: One row per economy and year.

  - name: int_countries
    description: One row per economy, with the last year of its published data.

  - name: int_country_years
    description: One row per economy and year, up to the last of its published data.

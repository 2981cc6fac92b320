models:
  - name: rpt_forecast_checks
    description: >
      One row per forecaster, date and economy whose path reaches the years that we forecast: how
      realistic it is. `check_forecast('KEN', [5.3, 5.4])` gives the same for a path in no file.
    data_tests: [{unique_key: {arguments: {columns: [forecaster, published, country_code]}}}]
    columns:
      - name: forecaster
        description: '{{ doc("forecaster") }}'
      - name: published
        description: '{{ doc("published") }}'
      - name: country_code
        description: '{{ doc("country_code") }}'
      - name: from_year
        description: The path's first year among those that we forecast.
      - name: to_year
        description: Its last such year.
      - name: years
        description: How many of those years it gives. Averages are over these; the others follow the model.
      - name: average_growth_pct
        description: The path's compound average real GDP growth, per cent a year.
      - name: probability_at_least_pct
        description: Share of the model's draws, before any adjustments, that average at least as much over the same years, per cent.
      - name: headline_growth_pct
        description: Our headline over the same years, before any adjustments, per cent a year.
      - name: imf_growth_pct
        description: The IMF's forecast over the same years, per cent a year; null unless it covers them all.
      - name: past_ten_year_growth_pct
        description: The economy's growth in its last ten years, per cent a year.
      - name: own_precedent_pct
        description: Share of such spans in its last 30 years that were at least as fast, per cent; null with under ten.
      - name: analogue_median_pct
        description: Median growth of its analogues, as many years after their windows, per cent a year.
      - name: analogue_precedent_pct
        description: Share of those analogues that grew at least as fast, per cent; null with under ten.
      - name: implied_tfp_pp
        description: >
          Productivity growth that the path needs, with the baseline's investment rate, schooling and
          labour force, in log points a year (from_tfp_pp in fct_projections). Null without capital data.
      - name: baseline_tfp_pp
        description: The same for our headline.
      - name: past_tfp_pp
        description: Its median in the last ten years of fct_growth_decomposition.
      - name: past_mean_tfp_pp
        description: Its mean in the same years.
      - name: gdp_shortfall_pct
        description: Share of the path's real GDP in to_year that is missing if our headline comes true, per cent.
      - name: gdp_shortfall_musd
        description: That GDP, in the units of rpt_outlook's real_gdp_musd. Negative for a path below ours.
      - name: verdict
        description: >
          By its chance: very optimistic (under 10%), optimistic (under 35%), realistic (to 65%),
          cautious (to 90%) or very cautious.
      - name: statement
        description: The check in one sentence.
      - name: adjusted_growth_pct
        description: Your adjusted outlook over the same years, per cent a year; null if you adjusted none of them.
      - name: is_latest
        description: Whether it is this forecaster's newest path for the economy.

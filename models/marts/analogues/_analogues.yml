models:
  - name: fct_analogues
    description: >
      One row per economy and analogue: the past windows most like its latest years.
    data_tests: [{unique_key: {arguments: {columns: [country_code, analogue_rank]}}}]
    columns:
      - name: country_code
        description: '{{ doc("country_code") }}'
      - name: analogue_rank
        description: '{{ doc("analogue_rank") }}'
      - name: origin_year
        description: '{{ doc("origin_year") }}'
      - name: analogue_country_code
        description: '{{ doc("analogue_country_code") }}'
      - name: analogue_start_year
        description: '{{ doc("analogue_start_year") }}'
      - name: analogue_end_year
        description: '{{ doc("analogue_end_year") }}'
      - name: dtw_distance
        description: '{{ doc("dtw_distance") }}'
      - name: candidate_count
        description: Windows that were searched.
      - name: base_growth_pct
        description: '{{ doc("analogue_base_growth_pct") }}'
      - name: base_percentile
        description: Rank of that growth among the economy's analogues, 0-100.
      - name: growth_10_years_on_pct
        description: The analogue's real GDP growth in the tenth year after its window, if known at the origin.
      - name: percentile_10_years_on
        description: Rank of that growth among the analogues that have it, 0-100.
      - name: next_decade_growth_pct
        description: '{{ doc("next_decade_growth_pct") }}'

  - name: fct_analogue_paths
    description: >
      One row per economy and target year: its analogues' real GDP growth as many years after their
      windows. Figures are null with fewer than 20 analogues.
    data_tests: [{unique_key: {arguments: {columns: [country_code, target_year]}}}]
    columns:
      - name: country_code
        description: '{{ doc("country_code") }}'
      - name: origin_year
        description: '{{ doc("origin_year") }}'
      - name: target_year
        description: '{{ doc("target_year") }}'
      - name: analogue_count
        description: Analogues whose outcome was known at the origin.
      - name: economy_count
        description: Distinct economies among them.
      - name: base_growth_pct
        description: The economy's own compound average growth in the window that ends at the origin.
      - name: own_percentile
        description: '{{ doc("own_percentile") }}'
      - name: median_pct
        description: Median growth, the PatternSync forecast.
      - name: mean_pct
        description: Mean growth.
      - name: weighted_mean_pct
        description: Mean growth, weighted by inverse distance.
      - name: p10_pct
        description: 10th percentile of growth.
      - name: p25_pct
        description: 25th percentile of growth.
      - name: p75_pct
        description: 75th percentile of growth.
      - name: p80_pct
        description: 80th percentile of growth.
      - name: p90_pct
        description: 90th percentile of growth.
      - name: own_percentile_pct
        description: Growth if the economy kept its own percentile, which few do.
      - name: average_growth_pct
        description: Median of the analogues' compound averages up to this horizon.

  - name: fct_analogue_peers
    description: >
      One row per economy and peer: the ten closest other economies among its analogues, each at its
      closest window.
    data_tests: [{unique_key: {arguments: {columns: [country_code, peer_rank]}}}]
    columns:
      - name: country_code
        description: '{{ doc("country_code") }}'
        data_tests: [{relationships: {arguments: {to: ref('dim_countries'), field: country_code}}}]
      - name: peer_rank
        description: 1 is the closest peer.
      - name: origin_year
        description: '{{ doc("origin_year") }}'
      - name: analogue_country_code
        description: '{{ doc("analogue_country_code") }}'
      - name: analogue_start_year
        description: '{{ doc("analogue_start_year") }}'
      - name: analogue_end_year
        description: '{{ doc("analogue_end_year") }}'
      - name: analogue_rank
        description: '{{ doc("analogue_rank") }}'
      - name: dtw_distance
        description: '{{ doc("dtw_distance") }}'
      - name: window_count
        description: How many of the economy's analogues are this peer's windows.
      - name: base_growth_pct
        description: '{{ doc("analogue_base_growth_pct") }}'
      - name: next_decade_growth_pct
        description: '{{ doc("next_decade_growth_pct") }}'

  - name: fct_analogue_peer_paths
    description: >
      One row per economy, peer and year: the peer's window and what followed, slid onto the
      economy's calendar.
    data_tests: [{unique_key: {arguments: {columns: [country_code, peer_rank, aligned_year]}}}]
    columns:
      - name: country_code
        description: '{{ doc("country_code") }}'
      - name: peer_rank
        description: As in fct_analogue_peers.
      - name: aligned_year
        description: The economy's year that this one stands for. The window ends at the origin.
      - name: years_after_window
        description: 0 in the window's last year.
      - name: analogue_country_code
        description: '{{ doc("analogue_country_code") }}'
      - name: analogue_year
        description: The peer's own calendar year.
      - name: real_gdp_growth_pct
        description: The peer's real GDP growth.
      - name: gdp_per_capita_usd
        description: The peer's GDP per head at chained purchasing power parity.

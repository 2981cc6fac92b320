models:
  - name: int_analogue_indicators
    description: One row per economy and year, with the six series that PatternSync matches on.
  - name: int_analogue_matches
    description: One row per economy and analogue, at the live origin.
  - name: int_analogue_standings
    description: One row per economy, with the five-point band of its own percentile.
  - name: int_analogue_forecasts
    description: One row per economy, origin and target year with at least 20 analogues.
  - name: int_growth_ranks
    description: One row per economy and decade, with its growth rank (0-1) then and a decade before.

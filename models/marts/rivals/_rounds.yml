models:
  - name: rpt_outlook_parts
    description: >
      One row per economy, part of its headline and year, for ten years, to four decimals: what
      `growthcast save` keeps.
    data_tests: [{unique_key: {arguments: {columns: [country_code, part, year]}}}]
    columns:
      - name: country_code
        description: '{{ doc("country_code") }}'
      - name: year
        description: '{{ doc("year") }}'
      - name: split
        description: >
          total (the outlook), step (in the years that the IMF forecasts) or member. An economy with your
          adjustments also has model, the path before them. One with your newer figures has prior, the path
          before those too.
      - name: part
        description: headline, model or prior; imf, then each step from it to the headline; or the member's method.
      - name: label
        description: The part's name, for a page.
      - name: part_order
        description: The order of the steps.
      - name: value
        description: Real GDP growth in per cent; for a step after imf, the change in points.
      - name: weight
        description: A member's weight.

  - name: rpt_round_changes
    description: >
      One row per saved round, economy and part of the change in its forecast since. The parts sum to
      growth_pct less saved_growth_pct. `growthcast compare` prints the same.
    data_tests: [{unique_key: {arguments: {columns: [round_name, country_code, part]}}}]
    columns:
      - name: round_name
        description: The name that the round was saved under.
      - name: country_code
        description: '{{ doc("country_code") }}'
      - name: split
        description: step if the IMF has a figure for most of the years, both then and now, otherwise member.
      - name: part
        description: imf (its revision) or a step from it to the headline; or the member's method. With either split, update is your newer figures, and adjustment your adjustments.
      - name: label
        description: The part's name, for a page.
      - name: part_order
        description: The order of the steps.
      - name: from_year
        description: The first year that is forecast both then and now.
      - name: to_year
        description: The fifth such year, or with steps the last of them that the IMF covers both times.
      - name: saved_growth_pct
        description: The round's compound average growth over those years, per cent a year.
      - name: growth_pct
        description: Today's, over the same years.
      - name: change_pp
        description: This part of the change, points a year.

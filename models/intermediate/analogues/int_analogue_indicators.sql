-- One row per economy and year: the six series that PatternSync matches on.
{{ analogue_indicators(ref('int_country_years')) }}

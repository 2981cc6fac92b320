-- One row per forecast whose outcome is known.
{{ with_outcomes(ref('fct_forecasts')) }}

-- One row per run, built-in scenario, economy, origin and year.
{{ project_growth(ref('int_projection_inputs'), ['run', 'scenario', 'country_code', 'origin_year']) }}

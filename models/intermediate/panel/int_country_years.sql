-- One row per economy and year up to its published origin: the panel that the methods read.
{{ panel_columns(ref('int_current_panel')) }}
order by country_code, year

-- One row per file, indicator, economy and whole year.
with years as ({{ whole_year_means(ref('raw_wui'), periods=4) }})

select * from years
where {{ known_by_cutoff('year') }}

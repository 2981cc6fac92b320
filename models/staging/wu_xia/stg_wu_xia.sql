-- One row per file, indicator, economy and whole year.
with years as ({{ whole_year_means(ref('raw_wu_xia'), periods=12) }})

select * from years
where {{ known_by_cutoff('year') }}

select
    cast(null as varchar) as country_code,
    cast(null as integer) as year,
    cast(null as double) as labour_share_pct
where false

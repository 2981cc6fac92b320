select
    cast(null as varchar) as method,
    cast(null as varchar) as measure,
    cast(null as varchar) as country_code,
    cast(null as integer) as origin_year,
    cast(null as integer) as target_year,
    cast(null as double) as growth_pct,
    cast(null as double) as average_growth_pct
where false

select
    cast(null as varchar) as country_code,
    cast(null as integer) as year,
    cast(null as varchar) as sex,
    cast(null as varchar) as age_group,
    cast(null as double) as participation_pct,
    cast(null as boolean) as is_projection
where false

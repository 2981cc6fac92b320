select
    cast(null as varchar) as country_code,
    cast(null as varchar) as indicator,
    cast(null as integer) as year,
    cast(null as double) as value
where false

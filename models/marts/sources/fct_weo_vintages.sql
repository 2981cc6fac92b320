select
    cast(null as varchar) as edition,
    cast(null as integer) as edition_year,
    cast(null as varchar) as season,
    cast(null as varchar) as country_code,
    cast(null as varchar) as indicator,
    cast(null as integer) as year,
    cast(null as double) as value
where false

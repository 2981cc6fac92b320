select
    cast(null as varchar) as country_code,
    cast(null as integer) as year,
    cast(null as varchar) as sex,
    cast(null as integer) as age_from,
    cast(null as double) as population_thousands
where false

select
    cast(null as varchar) as country_code,
    cast(null as varchar) as method,
    cast(null as varchar) as reason
where false

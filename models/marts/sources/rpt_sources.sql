select
    cast(null as varchar) as file,
    cast(null as varchar) as source,
    cast(null as varchar) as release,
    cast(null as varchar) as sha256,
    cast(null as varchar) as status,
    cast(null as varchar) as reason
where false

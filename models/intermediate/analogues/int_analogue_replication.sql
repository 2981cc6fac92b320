select
    cast(null as varchar) as paper,
    cast(null as varchar) as item,
    cast(null as double) as published,
    cast(null as double) as tolerance,
    cast(null as double) as reproduced,
    cast(null as varchar) as note
where false

-- One row per economy and year, ranked within the year.
select
    *,
    rank() over (partition by year order by fitness desc)::integer as fitness_rank
from {{ ref('int_fitness_series') }}

-- One row per economy and year, with fitness carried forward over short gaps and to the live origin.
with series as (
    select * from {{ ref('int_fitness_series') }}
),

years as (
    select
        country_code,
        year
    from series
    union
    select
        country_code,
        year
    from {{ ref('int_sps_incomes') }}
)

select
    years.country_code,
    years.year,
    greatest(series.log_fitness, {{ sps_log_fitness_floor() }}) as log_fitness,
    case when series.log_fitness > -1 then 'laminar' else 'chaotic' end as regime,
    series.year < years.year as is_fitness_carried,
    series.source_note
from years
asof inner join series on years.country_code = series.country_code and years.year >= series.year
where years.year - series.year <= {{ sps_carry_years() }}

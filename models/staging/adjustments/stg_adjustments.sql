-- One row per economy, indicator and year. Two files may repeat an adjustment, and it counts once.
select
    country_code,
    indicator,
    year,
    value,
    arg_min(note, cast(file as varchar)) as note,
    bool_or(is_confirmed) as is_confirmed,
    min(cast(file as varchar)) as file,
    arg_min(file_row, cast(file as varchar)) as file_row
from {{ ref('raw_adjustments') }}
group by all

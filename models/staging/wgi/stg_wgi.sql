-- One row per file, indicator, economy and year.
select
    file,
    release,
    indicator,
    country_code,
    year,
    value
from {{ ref('raw_wgi') }}
where {{ known_by_cutoff('year') }}

-- One row per file, indicator, economy and year.
select
    file,
    release,
    indicator,
    country_code,
    year,
    value
from {{ ref('raw_wdi') }}
where {{ known_by_cutoff('year') }}

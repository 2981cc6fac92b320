-- One row per file, indicator, economy and year, and for participation per sex and age group.
select
    file,
    release,
    indicator,
    country_code,
    year,
    sex,
    age_group,
    value as rate_pct,
    is_projection
from {{ ref('raw_ilo') }}
where {{ known_by_cutoff('year') }}

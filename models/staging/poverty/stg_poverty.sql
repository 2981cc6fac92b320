-- One row per file, poverty series, economy and survey year. A headcount's line comes from its name in the file.
select
    file,
    indicator,
    country_code,
    year,
    value,
    try_cast(regexp_extract(poverty_line, '^\$([\d.]+)', 1) as double) as line_usd,
    try_cast(regexp_extract(poverty_line, '(\d{4}) PPP', 1) as integer) as ppp_year
from {{ ref('raw_wdi') }}
where indicator in ('SI.POV.DDAY', 'SI.POV.LMIC', 'SI.POV.UMIC', 'SI.POV.GINI') and {{ known_by_cutoff('year') }}

-- One row per source, indicator, economy and year: history from the newest release of each.
{% set series_by_source = {
    'wdi': 'indicator', 'bis': 'indicator', 'wgi': "''", 'wui': "''", 'fred': "''", 'wu_xia': "''"
} %}

select
    'weo' as source,
    weo.indicator,
    weo.country_code,
    weo.year,
    weo.value
from {{ ref('stg_weo') }} as weo
inner join {{ ref('int_weo_history_edition') }} as newest
    on weo.file = newest.file and weo.edition = newest.edition
where weo.year < weo.edition_year and {{ known_by_cutoff('weo.year') }}

{% for source, series in series_by_source.items() %}
    union all

    select
        '{{ source }}' as source,
        indicator,
        country_code,
        year,
        value
    from ({{ from_newest_files(ref('stg_' ~ source), series) }})
{% endfor %}

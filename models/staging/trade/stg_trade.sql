-- Every trade file's reduced rows, with BACI's numbers turned into ISO codes.
-- A view, because BACI reduces to millions of rows and each reader wants only some.
{{ config(materialized='view') }}

with baci as (
    select * from {{ ref('raw_baci') }}
),

-- BACI's own list of codes wins, with the newest list first. It leaves some economies blank, such as Taiwan.
codes as (
    select
        exporter as baci_code,
        first(label order by content asc, release desc, label asc) as country_code
    from baci
    where content in ('country_codes', 'standard_codes') and label is not null
    group by exporter
)

select
    'baci' as source,
    baci.* replace (
        coalesce(exporters.country_code, baci.exporter) as exporter,
        coalesce(importers.country_code, baci.importer) as importer
    )
from baci
left join codes as exporters on baci.exporter = exporters.baci_code
left join codes as importers on baci.importer = importers.baci_code
union all by name
select
    'atlas' as source,
    *
from {{ ref('raw_atlas') }}
union all by name
select
    'own_trade' as source,
    *
from {{ ref('raw_own_trade') }}

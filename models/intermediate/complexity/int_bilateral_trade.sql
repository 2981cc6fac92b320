-- One row per year and ordered pair of economies.
{{ config(materialized='view') }}

with flows as (
    {{ trade_in_use('bilateral', 'importer') }}
),

-- We avoid dim_countries here. Any own figure rebuilds that table, and would then rebuild the papers' trees too.
countries as (
    select country_code from {{ ref('economies') }}
    union
    select country_code from {{ ref('int_pwt') }}
)

select
    flows.year,
    flows.exporter as exporter_code,
    flows.importer as importer_code,
    flows.value_usd as trade_usd
from flows
inner join countries as exporters on flows.exporter = exporters.country_code
inner join countries as importers on flows.importer = importers.country_code
where flows.exporter <> flows.importer

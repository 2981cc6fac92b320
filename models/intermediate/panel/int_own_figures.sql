-- One row per own figure that the methods read. A newer growth figure is not among them, so after one
-- this table comes out unchanged and no method runs again.
{{ config(meta={'stop_if_unchanged': true}) }}

select
    country_code,
    indicator,
    year,
    value
from {{ ref('int_own_figure_rows') }}
where reason is null and (not is_newer or list_contains({{ own_ratios() }}, indicator))
order by all

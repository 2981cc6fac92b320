-- One row per group and member.
select
    group_name,
    country_code,
    short_name,
    group_kind,
    country_code in (select forecasts.country_code from {{ ref('int_headline_forecasts') }} as forecasts) as has_outlook
from {{ ref('int_groups') }}
where not is_replaced
order by group_name, country_code

-- One row per reporting group and economy in it. Groups are today's, so no model may learn from them.
select
    country_code,
    unnest(list_concat(
        ['world', imf_group], if(is_asia_pacific, ['asia_pacific', 'asia_pacific_' || imf_group], [])
    )) as country_group
from {{ ref('int_countries') }}

-- One row per sample, reporting group and economy in it.
select
    'world' as sample,
    country_group,
    country_code
from {{ ref('int_country_groups') }}
union all
select
    'paper' as sample,
    unnest(['asia_pacific', 'asia_pacific_' || paper_group]) as country_group,
    country_code
from {{ ref('paper_groups') }}

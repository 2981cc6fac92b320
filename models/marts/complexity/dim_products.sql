-- One row per product that is exported in any year.
with trade as (
    select * from {{ ref('stg_trade') }}
),

classification as (
    select arg_max(classification, length(classification)) as in_use
    from trade
    where content = 'exports'
),

-- Revisions of the HS share nearly all headings, so a name from another revision is better than none.
named as (
    select
        trade.product_code,
        first(
            trade.label
            order by
                trade.source <> 'own_trade',
                left(trade.classification, 4) <> left(classification.in_use, 4),
                trade.source,
                trade.label
        ) as product_name
    from trade
    cross join classification
    where
        trade.content = 'product_names'
        and (
            trade.source = 'own_trade'
            or (trade.classification like 'SITC%') = (classification.in_use like 'SITC%')
        )
    group by trade.product_code
),

products as (
    select distinct product_code from {{ ref('int_exports') }}
)

select
    products.product_code,
    coalesce(named.product_name, later.product_name, products.product_code) as product_name,
    coalesce(named.product_name ilike '%(mixed with %', false) as is_mixed_group,
    -- Stone, ores and fuels, then raw gems and precious metals, in SITC or the HS.
    regexp_matches(
        products.product_code,
        if(classification.in_use like 'SITC%', '^(2[78]|3|667|97)', '^(2[5-7]|710|711[0-2])')
    ) as is_mineral
from products
cross join classification
left join named on products.product_code = named.product_code
left join {{ ref('later_hs_headings') }} as later
    on products.product_code = later.product_code and classification.in_use not like 'SITC%'

-- One row per group and member, built in or the user's. A user's group replaces a built-in one of the same name.
with own as (
    select distinct
        group_name,
        country_code,
        'own' as group_kind,
        false as is_broad,
        false as is_replaced
    from {{ ref('raw_groups') }}
),

standard as (
    select
        *,
        lower(group_name) in (select lower(own.group_name) from own) as is_replaced
    from {{ ref('int_standard_groups') }}
)

select * from own
union all by name
-- A replaced group stays under another name, as the pooled record of the broad groups still needs it.
select * replace (if(is_replaced, group_name || ' (built in)', group_name) as group_name) from standard

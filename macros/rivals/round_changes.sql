{# What changed since each round of `saved`, which has round_name and the columns of rpt_outlook_parts. We compare the
   first five years that both the round and today's outlook forecast. If both have the IMF's figure for most of these
   years, only those years count, and the change is split by step. Otherwise it is split by member. #}
{% macro round_changes(saved, today) %}
{%- set keys = 'round_name, country_code' -%}
with parts as (
    select {{ keys }}, year, split, part, part_order, weight, value, true as is_saved
    from {{ saved }}
    union all by name
    select *, false as is_saved
    from {{ today }}
    cross join (select distinct round_name from {{ saved }})
),

shared_years as (
    select {{ keys }}, year, count(distinct is_saved) filter (where split = 'step') = 2 as has_steps
    from parts
    group by {{ keys }}, year
    having count(distinct is_saved) = 2
    qualify row_number() over (partition by {{ keys }} order by year) <= 5
),

compared_years as (
    select
        {{ keys }}, year,
        if(avg(has_steps::integer) over (partition by {{ keys }}) > 0.5, 'step', 'member') as split
    from shared_years
    qualify has_steps or split = 'member'
),

compared as (
    select parts.*, compared_years.split as compared_by from parts
    inner join compared_years using ({{ keys }}, year)
),

changes as (
    select *, 'step' as split from ({{ changes_by_step('compared', keys) }})
    union all by name
    select *, 'member' as split from ({{ changes_by_member('compared', keys) }})
)

select
    {{ keys }}, split, part,
    case part
        when 'imf' then 'The IMF''s revision'
        when 'update' then 'Your newer figures'
        when 'adjustment' then 'Your adjustments'
        else coalesce(label, part)
    end as label,
    part_order, from_year, to_year, saved_growth_pct, growth_pct, change_pp
from changes
left join (select distinct part, label from {{ today }}) using (part)
inner join (
    select {{ keys }}, min(year) as from_year, max(year) as to_year from compared_years
    group by all
) using ({{ keys }})
order by {{ keys }}, part_order, part
{% endmacro %}


{# A step's part is how far it moves the compound average, so the parts sum exactly. #}
{% macro changes_by_step(parts, keys) %}
with running as (
    select *, sum(value) over (partition by {{ keys }}, is_saved, year order by part_order) as so_far
    from {{ parts }}
    where split = 'step' and compared_by = 'step'
),

effects as (
    select
        {{ keys }}, is_saved, part, part_order,
        {{ compound_average_pct('so_far') }} - {{ compound_average_pct('(so_far - value)') }} as effect_pp
    from running
    group by {{ keys }}, is_saved, part, part_order
),

steps as (
    select
        {{ keys }}, part, max(part_order) as part_order,
        sum(if(is_saved, effect_pp, 0)) as saved_pp,
        sum(if(is_saved, 0, effect_pp)) as today_pp
    from effects
    group by {{ keys }}, part
)

select
    {{ keys }}, part, part_order,
    sum(saved_pp) over economy as saved_growth_pct,
    sum(today_pp) over economy as growth_pct,
    today_pp - saved_pp as change_pp
from steps
window economy as (partition by {{ keys }})
{% endmacro %}


{#
    A member's part is the change in its weight times its distance from the saved forecast. So one
    that joins with the same view as the rest moves nothing. The members give the forecast before the
    user's newer figures and adjustments, which are parts of their own.
#}
{% macro changes_by_member(parts, keys) %}
with logs as (
    select
        *,
        {{ as_log_points('value') }} as log_growth,
        sum(if(is_saved, weight * log_growth, 0)) over (partition by {{ keys }}, year) as saved_log,
        count(distinct year) over (partition by {{ keys }}) as years
    from {{ parts }}
    where split = 'member' and compared_by = 'member'
),

members as (
    select
        {{ keys }}, part, max(part_order) as part_order,
        sum(if(is_saved, weight * log_growth, 0) / years) as saved_part,
        sum(if(is_saved, -weight, weight) * (log_growth - saved_log) / years) as log_change
    from logs
    group by {{ keys }}, part
),

paths as (
    select
        {{ keys }}, is_saved,
        {%- for split in ['total', 'model', 'prior'] %}
        avg({{ as_log_points('value') }}) filter (where split = '{{ split }}') as {{ split }}_log
        {{- ',' if not loop.last }}
        {%- endfor %}
    from {{ parts }}
    where compared_by = 'member'
    group by all
),

users_parts as (
    select
        {{ keys }}, is_saved,
        unnest(['update', 'adjustment']) as part,
        unnest([1, 2]) as part_order,
        unnest([coalesce(model_log, total_log) - prior_log, total_log - model_log]) as log_step
    from paths
),

totals as (
    select *, sum(saved_part) over economy as saved_total, sum(log_change) over economy as total_change
    from (
        select * from members
        union all
        select
            {{ keys }}, part, part_order, sum(if(is_saved, log_step, 0)) as saved_part,
            sum(if(is_saved, -log_step, log_step)) as log_change
        from users_parts
        where log_step is not null
        group by all
    )
    window economy as (partition by {{ keys }})
)

select
    {{ keys }}, part, part_order,
    {{ as_growth_pct('saved_total') }} as saved_growth_pct,
    {{ as_growth_pct('saved_total + total_change') }} as growth_pct,
    log_change * if(abs(total_change) < 1e-9, 1, (growth_pct - saved_growth_pct) / total_change) as change_pp
from totals
{% endmacro %}


{# For `growthcast compare`, which needs no build: `saved_parts` names a table that holds a round. #}
{% macro create_changes_since() %}
    create or replace macro main.changes_since(saved_parts) as table
    {{ round_changes('query_table(saved_parts)', 'rpt_outlook_parts') }}
{% endmacro %}

-- One row per figure that a paper publishes.
with figures as (
    {%- for subject in [
        ref('int_decomposition_replication'),
        ref('int_driver_replication'),
        ref('int_projection_replication'),
        ref('int_analogue_replication'),
        ref('int_sps_replication'),
    ] %}
    {{ 'union all' if not loop.first }}
    select
        paper,
        item,
        published,
        tolerance,
        reproduced,
        note
    from {{ subject }}
    {%- endfor %}
)

select
    paper,
    item,
    published,
    reproduced,
    tolerance,
    case
        when reproduced is null then 'needs data'
        when abs(reproduced - published) <= tolerance then 'matches'
        when abs(reproduced - published) <= 3 * tolerance then 'close'
        else 'differs'
    end as verdict,
    note
from figures
order by paper, item

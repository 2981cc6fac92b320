-- One row per figure that a paper publishes, and reading of it.
with figures as (
    {%- for subject in ['decomposition', 'driver', 'projection', 'analogue', 'sps'] %}
    {{ 'union all by name' if not loop.first }}
    select * from {{ ref('int_' ~ subject ~ '_replication') }}
    {%- endfor %}
)

select
    paper,
    item,
    published,
    reproduced::double as reproduced,
    tolerance,
    case
        when reproduced is null then 'needs data'
        when abs(reproduced - published) <= tolerance then 'matches'
        when abs(reproduced - published) <= 3 * tolerance then 'close'
        else 'differs'
    end as verdict,
    case verdict
        when 'needs data' then data_needed
        when 'matches' then caveat
        else concat_ws(' ', likely_cause, caveat)
    end as note
from figures
order by paper, item

-- One row per figure in section 4.1 of the IMF's paper, beside ours on its data, sample and rules.
with members as (
    select
        country_code,
        unnest(if(paper_group = 'AE', ['Region'], ['Region', 'Emerging and developing'])) as group_name
    from {{ ref('paper_samples') }}
    inner join {{ ref('paper_groups') }} using (country_code)
    where sample = 'projection'
),

growth as (
    select
        'yearly' as reading,
        country_code,
        'potential growth in ' || year as figure,
        growth_pct
    from {{ ref('int_paper_projections') }}
    union all
    select
        reading,
        country_code,
        'growth before the pandemic' as figure,
        growth_pct
    from {{ ref('int_paper_growth') }}
    where year = 2019
),

ours as (
    select
        reading,
        'Section 4.1: ' || group_name || ', ' || figure as item,
        avg(growth_pct) as reproduced
    from members
    inner join growth using (country_code)
    group by all
)

select
    paper,
    item_in_reading as item,
    published,
    tolerance,
    reproduced,
    case
        when reproduced is null then 'Needs Penn World Table 10.01, UN population and ILO participation rates.'
        else note_in_reading
    end as note
from ({{ in_each_reading(ref('published_projection_figures')) }})
left join ours using (item, reading)

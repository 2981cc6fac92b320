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
        'potential growth in ' || year as measure,
        growth_pct
    from {{ ref('int_paper_projections') }}
    union all
    select
        reading,
        country_code,
        'growth before the pandemic' as measure,
        growth_pct
    from {{ ref('int_paper_growth') }}
    where year = 2019
),

ours as (
    select
        reading,
        'Section 4.1: ' || group_name || ', ' || growth.measure as figure,
        avg(growth_pct) as reproduced
    from members
    inner join growth using (country_code)
    group by all
)

-- These causes also say where the paper looks ahead, so they are shown even when the figure matches.
select
    * replace (coalesce(caveat, likely_cause) as caveat, null as likely_cause),
    'Needs Penn World Table 10.01, UN population and ILO participation rates.' as data_needed
from ({{ in_each_reading(ref('published_projection_figures')) }})
left join ours using (figure, reading)

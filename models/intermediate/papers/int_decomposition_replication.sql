-- One row per published figure: simple means over the paper's 23 economies, 1991-2019.
with economies as (
    select
        country_code,
        {{ mean_contributions() }}
    from {{ ref('int_paper_decomposition') }}
    inner join {{ ref('paper_samples') }} using (country_code)
    where sample = 'decomposition' and year between 1991 and 2019
    group by country_code
    having max(year) = 2019
),

group_means as (
    select
        paper_group,
        {{ mean_contributions() }}
    from economies
    inner join {{ ref('paper_groups') }} using (country_code)
    group by paper_group
),

ours as (
    select
        paper_group,
        unnest(['growth_rank', 'employment_pp', 'capital_deepening_pp', 'capital_share_of_growth']) as figure,
        unnest([
            rank() over (order by gdp_per_capita_log_growth_pct desc),
            employment_pp,
            capital_deepening_pp,
            capital_deepening_pp / gdp_per_capita_log_growth_pct
        ]) as reproduced
    from group_means
)

select
    'IMF' as paper,
    *,
    'Needs Penn World Table 10.01, to 2019.' as data_needed
from {{ ref('published_decomposition_figures') }}
left join ours using (figure, paper_group)

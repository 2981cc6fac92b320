-- One row per group and period, past or forecast: its average growth, split into its sources.
{%- set columns = input_sources() | join(', ') %}
with inputs as (
    select country_code, year, {{ columns }} from {{ ref('fct_projections') }}
    where scenario = 'baseline'
    union all
    select country_code, year, {{ columns }} from {{ ref('fct_growth_decomposition') }}
),

members as (
    select * from {{ ref('int_group_member_years') }}
    semi join {{ ref('rpt_group_outlook') }} using (group_name, year)
    left join inputs using (country_code, year)
),

years as (
    select
        group_name,
        year,
        sum(weight * members.growth_pct) as yearly_growth_pct,
        {{ group_sources('members.growth_pct') }}
    from members
    group by group_name, year
),

periods as (
    select
        group_name,
        origin_year + spans.first_ahead as first_year,
        origin_year + spans.last_ahead as last_year,
        spans.first_ahead > 0 as is_forecast
    from {{ ref('rpt_group_outlook_summary') }}
    cross join (values (-19, -10), (-9, 0), (1, 5), (6, 15)) as spans (first_ahead, last_ahead)
)

select
    group_name,
    first_year,
    last_year,
    is_forecast,
    {{ compound_average_pct('yearly_growth_pct') }} as growth_pct
    {%- for column in input_sources() + ['from_tfp_pp', 'unsplit_pp'] %},
    {{ part_of_average_pp(column, 'yearly_growth_pct') }} as {{ column }}
    {%- endfor %}
from periods
inner join years using (group_name)
where year between first_year and last_year
group by group_name, first_year, last_year, is_forecast
having count(*) = last_year - first_year + 1
order by group_name, first_year

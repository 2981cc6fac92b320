-- One row per group with an outlook: its next five years.
with years as (
    select
        *,
        min(year) filter (where kind = 'forecast') over (partition by group_name) - 1 as origin_year,
        year - origin_year as years_ahead
    from {{ ref('rpt_group_outlook') }}
),

spans as (
    select
        group_name,
        origin_year,
        {{ outlook_spans() }},
        {{ average_over_years_pct('imf_growth_pct', 1, 5) }} as imf_five_year_growth_pct,
        any_value(economies) filter (where years_ahead = 1) as economies,
        any_value(missing_members) filter (where years_ahead = 1) as missing_members,
        bool_or(is_adjusted) as is_adjusted,
        {{ average_over_years_pct('model_growth_pct', 1, 5) }} as model_five_year_growth_pct
    from years
    group by all
),

early_members as (
    select member_years.*
    from {{ ref('int_group_member_years') }} as member_years
    inner join years using (group_name, year)
    where years.years_ahead between 1 and 5
),

drawn as (
    select
        group_name,
        draw,
        {{ average_over_years_pct('(growth_pct + gap_pp)', 1, 5) }} as average_pct
    from ({{ group_draws('early_members', ref('fct_outlook_draws')) }})
    inner join years using (group_name, year)
    group by all
),

bands as (
    select
        group_name,
        {{ drawn_half_width('average_pct', 50) }} as half_width_50_pp,
        {{ drawn_half_width('average_pct', 80) }} as half_width_80_pp
    from drawn
    group by group_name
)

select
    spans.* exclude (imf_five_year_growth_pct, economies, missing_members, is_adjusted, model_five_year_growth_pct),
    {%- for level in [50, 80] %}
    five_year_growth_pct - half_width_{{ level }}_pp as lower_{{ level }}_pct,
    five_year_growth_pct + half_width_{{ level }}_pp as upper_{{ level }}_pct,
    {%- endfor %}
    imf_five_year_growth_pct,
    economies,
    missing_members,
    is_adjusted,
    model_five_year_growth_pct
from spans
left join bands using (group_name)
where five_year_growth_pct is not null
order by group_name

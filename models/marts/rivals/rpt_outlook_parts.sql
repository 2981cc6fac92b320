-- One row per economy, year and part of its outlook: what a saved round holds.
with years as (
    select
        * rename (target_year as year),
        bool_or(is_adjusted) over (partition by country_code) as has_adjustments,
        origin_year > published_origin_year as has_newer_figures
    from {{ ref('int_headline_forecasts') }}
    where horizon_years <= 10
),

parts as (
    {%- for split, part, label, column, condition in [
        ('total', 'headline', "if(has_adjustments, 'Your outlook', 'Our forecast')", 'growth_pct', 'true'),
        ('model', 'model', "'Before your adjustments'", 'model_growth_pct', 'has_adjustments'),
        ('prior', 'prior', "'Before your newer figures'", 'prior_growth_pct', 'has_newer_figures'),
        ('step', 'imf', "'The IMF''s forecast'", 'imf_growth_pct', 'imf_growth_pct is not null'),
    ] %}
    select
        country_code,
        year,
        '{{ split }}' as split,
        '{{ part }}' as part,
        {{ label }} as label,
        0 as part_order,
        {{ column }} as value
    from years
    where {{ condition }}

    union all by name
    {% endfor %}
    select
        country_code,
        year,
        'step' as split,
        reasons.reason as part,
        reasons.step as label,
        reasons.step_order as part_order,
        reasons.change_pp as value
    from {{ ref('int_outlook_reasons') }} as reasons
    inner join years using (country_code, year)
    where years.imf_growth_pct is not null

    union all by name

    select
        years.country_code,
        years.year,
        'member' as split,
        members.member as part,
        methods.label,
        0 as part_order,
        members.weight,
        {{ as_growth_pct('members.member_log_growth_pct') }} as value
    from years
    inner join {{ ref('fct_member_weights') }} as members
        on
            years.country_code = members.country_code and years.year = members.target_year
            and years.method = members.method and years.published_origin_year = members.origin_year
    inner join {{ ref('dim_methods') }} as methods on members.member = methods.method
)

-- Rounded as a round's file is, so that an unchanged figure compares as equal.
select * replace (round(weight, 4) as weight, round(value, 4) as value)
from parts
order by country_code, split, part_order, part, year

-- One row per economy and lever that a reader may move with a slider.
with economies as (
    select
        country_code,
        min(year) as first_year,
        max(year) as end_year,
        count(capital_share) > 0 as has_capital,
        count(female_participation_pct) = count(*) as has_participation,
        arg_min(investment_rate_pct, year) as investment_rate_pct,
        arg_min(female_participation_pct, year) as female_participation_pct,
        avg(tfp_growth_pct) as tfp_growth_pct,
        avg(human_capital_growth_pct) as human_capital_growth_pct,
        arg_min(growth_pct, year) as growth_pct,
        -- Investment moves by under a third, and participation stays between 0 and 100.
        least(5, floor(min(implied_investment_pct / investment_scale) / 3)) as investment_reach,
        least(10, floor(min(female_participation_pct)), floor(100 - max(female_participation_pct))) as women_reach
    from {{ ref('fct_baseline_paths') }}
    where year <= last_target_year
    group by all
)

select
    country_code,
    levers.lever,
    -reach::double as lowest,
    reach::double as highest,
    step::double as step,
    first_year as from_year,
    last_year as to_year,
    present_value
from economies,
    lateral (
        values
        ('investment_change_pp', investment_reach, 0.5, end_year, investment_rate_pct),
        ('tfp_growth_change_pp', 1, 0.1, end_year, tfp_growth_pct),
        ('human_capital_growth_change_pp', 0.5, 0.05, end_year, human_capital_growth_pct),
        ('female_participation_change_pp', women_reach, 1, end_year, female_participation_pct),
        ('growth_change_pp', 5, 0.5, first_year + 1, growth_pct)
    ) as levers (lever, reach, step, last_year, present_value)
where reach > 0 and {{ lever_lacks('lever') }} is null
order by country_code, lever

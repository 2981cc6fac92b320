-- One row per economy and step from the IMF's five-year forecast to ours.
{%- set signs = {
    'credit': ('faster credit growth', 'slower credit growth'),
    'exchange_rate': ('more real appreciation', 'less real appreciation'),
    'current_account': ('a worse trend in the current account', 'a better trend in the current account'),
    'investment': ('higher investment', 'lower investment'),
} %}
with averages as (
    select
        country_code,
        reason,
        step_order,
        avg(imf_log_growth) as imf_log_growth,
        avg(log_change) as log_change
    from {{ ref('int_outlook_reasons') }}
    where horizon_years <= 5
    group by all
    having count(*) = 5
),

-- The signs that lean the same way as their sum, and by enough to be worth a word.
signs as (
    select
        country_code,
        concat_ws(
            ', '
            {%- for sign, (hot, cold) in signs.items() %},
            case
                when overheating_score > 0 and {{ sign }}_score > 0.5 then '{{ hot }}'
                when overheating_score < 0 and {{ sign }}_score < -0.5 then '{{ cold }}'
            end
            {%- endfor %}
        ) as signs_seen
    from {{ ref('fct_overheating') }}
    inner join {{ ref('dim_countries') }} using (country_code)
    where year = live_origin_year
),

steps as (
    select
        *,
        {{ step_in_points('imf_log_growth', 'log_change', 'country_code') }} as change_pp
    from averages
)

select
    country_code,
    names.step,
    steps.step_order,
    steps.change_pp,
    case
        when abs(steps.change_pp) < 0.05 or (reason = 'overheating' and signs.signs_seen = '')
            then 'This makes little difference here.'
        else
            if(steps.change_pp < 0, names.when_lower, names.when_higher)
            || if(reason = 'overheating', ' ' || signs.signs_seen || '.', '')
    end as explanation
from steps
inner join {{ ref('outlook_steps') }} as names using (reason)
left join signs using (country_code)
order by country_code, steps.step_order

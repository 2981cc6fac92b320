-- One row per economy and step from the IMF's five-year forecast to the outlook.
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
        avg(log_before) as log_before,
        avg(log_change) as log_change
    from {{ ref('int_outlook_reasons') }}
    where horizon_years <= 5
    group by all
    having count(*) = 5
),

-- The signs of a boom that point the same way as their sum, and are large enough to mention.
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
    where year = published_origin_year
),

surprises as (
    select
        country_code,
        string_agg(
            format(
                '{} in {}, against {}', {{ per_cent_text('newer.real_gdp_growth_pct') }}, newer.year,
                {{ per_cent_text('forecasts.growth_pct') }}
            ), '; ' order by newer.year
        ) as figures
    from {{ ref('int_newer_years') }} as newer
    inner join {{ ref('int_headline_forecasts') }} as outlook using (country_code)
    inner join {{ ref('int_combined_forecasts') }} as forecasts using (country_code, method)
    where
        outlook.horizon_years = 1 and forecasts.origin_year = outlook.published_origin_year
        and forecasts.target_year = newer.year
    group by country_code
),

-- A note that is repeated in years that follow each other is given once.
noted_years as (
    select
        *,
        year - row_number() over (partition by country_code, note order by year) as run
    from {{ ref('int_adjustments') }}
    where indicator in ('growth_change_pp', 'real_gdp_growth_pct')
),

noted_spans as (
    select
        country_code,
        min(year) as first_year,
        concat({{ year_span('min(year)', 'max(year)') }}, ' (' || rtrim(note, '.') || ')') as noted
    from noted_years
    group by country_code, note, run
),

details as (
    select
        country_code,
        'overheating' as reason,
        signs_seen as detail
    from signs
    union all
    select
        country_code,
        'update' as reason,
        figures as detail
    from surprises
    union all
    select
        country_code,
        'adjustment' as reason,
        string_agg(noted, '; ' order by first_year) as detail
    from noted_spans
    group by country_code
)

select
    country_code,
    names.step,
    averages.step_order,
    {{ step_in_points('log_before', 'log_change') }} as change_pp,
    case
        when reason != 'adjustment' and (abs(change_pp) < 0.05 or details.detail = '')
            then 'This makes little difference here.'
        else concat(if(change_pp < 0, names.when_lower, names.when_higher), ' ' || details.detail || '.')
    end as explanation
from averages
inner join {{ ref('outlook_steps') }} as names using (reason)
left join details using (country_code, reason)
order by country_code, averages.step_order

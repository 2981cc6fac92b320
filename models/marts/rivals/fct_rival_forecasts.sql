-- One row per forecaster, date, economy and year: the users' files of forecasts, and saved rounds.
-- Where a round was adjusted, the model's path beside it counts as a forecaster of its own.
with entered as (
    select * from {{ ref('raw_forecasts') }}
),

rounds as (
    select
        round_name || case
            when split = 'model' then ' (before adjustments)'
            when round_name in (select entered.forecaster from entered) then ' (round)'
            else ''
        end as forecaster,
        release as published,
        country_code,
        year,
        value as growth_pct,
        file
    from {{ ref('raw_rounds') }}
    where split in ('total', 'model')
),

stacked as (
    select
        *,
        false as is_round
    from entered
    union all by name
    select
        *,
        true as is_round
    from rounds
)

-- Two files may repeat a figure.
select
    forecaster,
    cast(published as date) as published,
    country_code,
    year,
    growth_pct,
    is_round,
    min(cast(file as varchar)) as file
from stacked
group by all
order by all

-- One row per poverty line: how well one survey foretold a later one, given the growth between them.
{{ config(schema='details') }}

select
    line_usd,
    count(*) as cases,
    count(distinct country_code) as economies,
    avg(abs(headcount_pct - outcome_pct)) as mae_pp,
    avg(headcount_pct - outcome_pct) as bias_pp,
    avg(abs(survey_headcount_pct - outcome_pct)) as no_change_mae_pp,
    mae_pp / nullif(no_change_mae_pp, 0) as mae_ratio_to_no_change
from {{ ref('int_poverty_backtest') }}
group by line_usd
order by line_usd

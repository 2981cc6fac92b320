-- One row per protocol, subject, regime and statistic: our side of the World Bank paper's tables.
{% set ppp = "measure = 'current_ppp_gdp_per_capita'" %}
with accuracy as (
    select * from {{ ref('rpt_sps_accuracy') }}
    where {{ ppp }}
),

-- Table 2 measures gains on the IMF; tables 4 and 6, on the method's own score for all economies.
scores as (
    select
        accuracy.* exclude (method, measure, source_note),
        accuracy.method as subject,
        100 * (1 - accuracy.mae_pp / baseline.mae_pp) as mae_gain_pct,
        100 * (1 - accuracy.rmse_pp / baseline.rmse_pp) as rmse_gain_pct
    from accuracy
    left join accuracy as baseline
        on
            accuracy.protocol = baseline.protocol
            and baseline.regime = 'all'
            and baseline.method = case when accuracy.regime = 'all' then 'imf_weo' else accuracy.method end
),

horizons as (
    select
        protocol,
        'horizons' as subject,
        'all' as regime,
        five.cases,
        100 * (1 - nine.mae_pp / five.mae_pp) as mae_gain_pct,
        100 * (1 - nine.rmse_pp / five.rmse_pp) as rmse_gain_pct
    from {{ ref('rpt_sps_sensitivity') }} as five
    inner join {{ ref('rpt_sps_sensitivity') }} as nine using (protocol, measure, radius)
    where {{ ppp }} and radius = 0.6 and five.horizon_years = 5 and nine.horizon_years = 9
),

comparators as (
    select
        protocol,
        measure,
        country_code,
        origin_year,
        avg(resource_rents_pct) as mean_rents_pct,
        median(resource_rents_pct) as median_rents_pct,
        avg(start_fitness) as mean_fitness,
        median(start_fitness) as median_fitness
    from {{ ref('int_sps_comparator_details') }}
    where {{ ppp }} and origin_year = 2014 and country_code in ('THA', 'GHA')
    group by all
),

case_studies as (
    select
        comparators.* exclude (measure, country_code, origin_year),
        comparators.country_code as subject,
        'all' as regime,
        exp(states.log_income) as origin_income_usd,
        exp(states.log_income + moves.income_change) as income_usd,
        {{ yearly_growth_pct('moves.income_change', 5) }} as growth_pct,
        moves.predictability
    from comparators
    inner join {{ ref('int_sps_moves') }} as moves using (protocol, measure, country_code, origin_year)
    inner join {{ ref('int_sps_states') }} as states using (protocol, measure, country_code)
    where moves.horizon_years = 5 and states.year = comparators.origin_year
),

figures as (
    select * from scores
    union all by name
    select * from horizons
    union all by name
    select * from case_studies
)

select
    protocol,
    subject,
    regime,
    statistic,
    round(value, 6) as value
from figures
unpivot (value for statistic in (columns(* exclude (protocol, subject, regime))))

-- One row per economy and origin: signs of how far a forecast may miss, each less that year's median.
{%- set centred = ['own_miss', 'imf_miss', 'disagreement'] %}
with known as (
    select
        origin_year as known_at,
        country_code,
        year as target_year,
        {{ as_growth_pct('avg(log_growth) over five_years') }} as outcome_pct
    from {{ ref('fct_growth_as_known') }}
    where origin_year - year < 20
    window five_years as (partition by origin_year, country_code order by year range 4 preceding)
),

own_misses as (
    select
        country_code,
        known.known_at as origin_year,
        avg(abs(forecasts.average_growth_pct - known.outcome_pct)) as own_miss_pp
    from {{ ref('int_combined_forecasts') }} as forecasts
    inner join known using (country_code, target_year)
    where
        forecasts.method = 'combined_history' and target_year - forecasts.origin_year = 5
        and known.known_at - target_year < 15
    group by country_code, known.known_at
),

disagreements as (
    select
        country_code,
        origin_year,
        sqrt(greatest(avg(history_variance + coalesce(imf_weight * (1 - imf_weight) * imf_gap_pp ** 2, 0)), 0))
            as disagreement_pp
    from {{ ref('int_blends') }}
    where horizon_years <= 5
    group by all
),

signs as (
    select
        country_code,
        origin_year,
        ln(0.25 + own_misses.own_miss_pp) as own_miss,
        ln(0.25 + record.typical_miss_pp) as imf_miss,
        ln(0.25 + disagreements.disagreement_pp) as disagreement
    from disagreements
    left join own_misses using (country_code, origin_year)
    left join {{ ref('int_imf_record') }} as record using (country_code, origin_year)
)

select
    signs.country_code,
    signs.origin_year,
    {%- for sign in centred %}
    signs.{{ sign }} - {{ sign }}_medians.world_median as {{ sign }},
    {%- endfor %}
    features.volatility,
    features.size,
    features.income
from signs
{%- for sign in centred %}
inner join ({{ world_median('signs', sign, 'origin_year') }}) as {{ sign }}_medians using (origin_year)
{%- endfor %}
left join {{ ref('int_regression_features') }} as features
    on signs.country_code = features.country_code and signs.origin_year = features.year

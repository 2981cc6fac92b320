-- One row per economy with an outlook: its next five years.
with fifth_years as (
    select * from {{ ref('int_headline_forecasts') }}
    where horizon_years = 5
),

years as (
    select
        *,
        year - origin_year as years_ahead
    from {{ ref('int_outlook_levels') }}
),

spans as (
    select
        country_code,
        {{ outlook_spans() }},
        bool_or(is_adjusted) as is_adjusted,
        {{ average_over_years_pct('model_growth_pct', 1, 5) }} as model_five_year_growth_pct
    from years
    group by country_code
),

adjustments as (
    select
        country_code,
        target_year as year,
        growth_pct - model_growth_pct as adjustment_pp,
        is_adjusted
    from {{ ref('int_headline_forecasts') }}
),

drawn as (
    select
        country_code,
        draws.draw,
        avg({{ as_log_points('draws.growth_pct') }})
        > any_value({{ as_log_points('fifth_years.imf_average_growth_pct') }}) as is_above_imf,
        avg({{ as_log_points('(draws.growth_pct - adjustments.adjustment_pp)') }})
        >= any_value({{ as_log_points('fifth_years.average_growth_pct') }}) as is_model_as_fast,
        bool_or(adjustments.is_adjusted) as is_window_adjusted
    from {{ ref('fct_outlook_draws') }} as draws
    inner join fifth_years using (country_code)
    inner join adjustments using (country_code, year)
    where draws.year <= fifth_years.target_year
    group by all
),

chances as (
    select
        country_code,
        100 * avg(cast(is_above_imf as integer)) as probability_above_imf_pct,
        100 * avg(cast(is_model_as_fast as integer)) filter (where is_window_adjusted) as probability_at_least_pct
    from drawn
    group by country_code
),

-- Over PWT's last ten years. Growth accounting reads PWT's history, while the outlook reads the official history.
history_gaps as (
    select
        country_code,
        avg(panel.real_gdp_growth_pct - imf.imf_growth_pct) as history_gap_pp
    from (
        select * from {{ ref('fct_country_years') }}
        where not is_extended
        qualify year > max(year) over (partition by country_code) - 10
    ) as panel
    inner join {{ ref('int_newest_imf_growth') }} as imf using (country_code, year)
    group by country_code
),

world_bank_incomes as (
    select
        country_code,
        year,
        wdi.value as income_usd,
        years.real_gdp_per_capita_usd / wdi.value as ratio
    from years
    inner join {{ ref('int_indicators') }} as wdi using (country_code, year)
    where wdi.indicator = 'NY.GDP.PCAP.PP.KD' and years.years_ahead between -5 and 0 and ratio > 0
    qualify year = max(year) over (partition by country_code)
)

select
    country_code,
    origin_year,
    fifth_years.method,
    spans.past_five_year_growth_pct,
    spans.five_year_growth_pct,
    {%- for level in [50, 80] %}
    spans.five_year_growth_pct - fifth_years.average_half_width_{{ level }}_pp as lower_{{ level }}_pct,
    spans.five_year_growth_pct + fifth_years.average_half_width_{{ level }}_pp as upper_{{ level }}_pct,
    {%- endfor %}
    fifth_years.imf_average_growth_pct as imf_five_year_growth_pct,
    fifth_years.imf_edition,
    chances.probability_above_imf_pct,
    history_gaps.history_gap_pp,
    abs(history_gaps.history_gap_pp) > 0.5 as histories_differ,
    spans.past_ten_year_growth_pct,
    spans.five_year_per_capita_growth_pct,
    fifth_years.has_foreseen_break,
    spans.past_median_growth_pct,
    world_bank_incomes.year as world_bank_income_year,
    world_bank_incomes.income_usd as world_bank_income_usd,
    -- Against the median economy's ratio, as the two may be in the dollars of different years.
    abs(ln(world_bank_incomes.ratio / median(world_bank_incomes.ratio) over ())) > ln(1.2) as incomes_differ,
    spans.is_adjusted,
    spans.model_five_year_growth_pct,
    chances.probability_at_least_pct,
    {{ realism_verdict('chances.probability_at_least_pct') }} as verdict
from fifth_years
inner join spans using (country_code)
left join chances using (country_code)
left join history_gaps using (country_code)
left join world_bank_incomes using (country_code)
order by country_code

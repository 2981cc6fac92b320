-- One row per adjustment of a forecast year, with a message if it looks like a slip. Any slip stops the build.
{{ config(post_hook="{{ stop_at_slips(this) }}") }}

with imf as (
    select
        country_code,
        year,
        deflator_growth_pct,
        lcu_per_usd,
        lcu_per_usd / {{ year_before('lcu_per_usd') }} as depreciation
    from {{ ref('int_weo_accounts') }}
    where lcu_per_usd is not null
),

figures as (
    select
        adjustments.*,
        case adjustments.indicator
            when 'real_gdp_growth_pct' then model.growth_pct
            when 'deflator_growth_pct' then imf.deflator_growth_pct
            when 'lcu_per_usd' then imf.lcu_per_usd * pow(coalesce(imf.depreciation, 1), adjustments.year - imf.year)
        end as expected_value,
        abs(adjustments.value - expected_value) as miss,
        abs(ln(abs(nullif(adjustments.value / expected_value, 0)))) as log_miss
    from {{ ref('stg_adjustments') }} as adjustments
    inner join {{ ref('int_updated_forecasts') }} as model
        on adjustments.country_code = model.country_code and adjustments.year = model.target_year
    asof left join imf on adjustments.country_code = imf.country_code and adjustments.year >= imf.year
),

causes as (
    select
        *,
        case
            when is_confirmed then null
            when indicator = 'real_gdp_growth_pct' then {{ slip_in_rate() }}
            when indicator = 'deflator_growth_pct' and value >= 100 and expected_value < 20
                then 'an index. Give its rise in the year, in per cent.'
            -- Inflation does leap, so a large rate alone is no sign of a slip.
            when indicator = 'deflator_growth_pct' then {{ slip_in_rate(is_steady='false') }}
            when indicator = 'growth_change_pp' and value != 0 and abs(value) < 0.05
                then format('a fraction. For {0:g} points, write {0:g}.', 100 * value)
            when indicator = 'growth_change_pp' and abs(value) > 10 and {{ is_whole('value') }}
                then format('a decimal mark that is lost. For {0:g} points, write {0:g}.', value / 10)
            when indicator = 'lcu_per_usd' and log_miss > 0.15 and abs(ln(value * expected_value)) < log_miss / 3
                then format('dollars per unit of local currency. Give its inverse, {:.4g}.', 1 / value)
            when indicator = 'lcu_per_usd' and log_miss > ln(5)
                then 'a rate in other units, or with its decimal mark misplaced.'
        end as cause
    from figures
)

select
    country_code,
    indicator,
    year,
    file,
    file_row,
    format(
        '{}, row {}: {} for {} in {} is {:.10g}{}. It looks like {}',
        file, file_row, indicator, country_code, year, value,
        coalesce(
            if(indicator = 'real_gdp_growth_pct', ', where the model has ', ', where the IMF''s figures suggest ')
            || {{ rounded_text('expected_value') }},
            ''
        ),
        cause
    ) as slip
from causes

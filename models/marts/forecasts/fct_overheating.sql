-- One row per economy and origin: four signs of a boom, and what they take off the next years' growth.
{%- set signs = {
    'credit_rise_pct': 'credit', 'real_appreciation_pct': 'exchange_rate',
    'current_account_fall_pp': 'current_account', 'investment_pct': 'investment'
} %}
with indicators as (
    select
        country_code,
        year,
        any_value(value) filter (where indicator = 'FS.AST.PRVT.GD.ZS') as credit,
        any_value(value) filter (where indicator = 'BCA_NGDPD') as current_account,
        any_value(value) filter (where indicator = 'NID_NGDP') as investment
    from {{ ref('int_indicators') }}
    where indicator in ('FS.AST.PRVT.GD.ZS', 'BCA_NGDPD', 'NID_NGDP')
    group by all
),

changes as (
    select
        country_code,
        year,
        any_value(credit) over three_years_before as earlier_credit,
        -- Ten points of GDP are little in a deep financial system, and a doubling is little in a tiny one.
        100 * (credit - earlier_credit) / greatest(earlier_credit, 50) as credit_rise_pct,
        100 * ({{ log_price_level() }} - avg({{ log_price_level() }}) over ten_years) as real_appreciation_pct,
        any_value(current_account) over three_years_before - current_account as current_account_fall_pp,
        -- The two series differ in level, so a gap in the WEO's is never filled from the panel's.
        if(max(investment) over so_far > 0, nullif(investment, 0), investment_share_pct) as investment_pct
    from {{ ref('int_country_years') }}
    left join indicators using (country_code, year)
    window
        so_far as (partition by country_code order by year),
        three_years_before as (partition by country_code order by year range between 3 preceding and 3 preceding),
        ten_years as (partition by country_code order by year range 9 preceding)
),

-- Some series come out late, so a reading stands for up to two more years.
readings as (
    select
        country_code,
        year,
        unnest({{ signs | list }}) as sign,
        unnest([
            {%- for sign in signs %}
            last_value({{ sign }} ignore nulls) over lately{{ ',' if not loop.last }}
            {%- endfor %}
        ]) as value
    from changes
    window lately as (partition by country_code order by year range 2 preceding)
),

known as (
    select readings.*
    from readings
    inner join {{ ref('int_origins') }} as origins
        on readings.country_code = origins.country_code and readings.year = origins.origin_year
),

gaps as (
    select
        known.*,
        known.value - medians.world_median as gap
    from known
    inner join ({{ world_median('known', 'value', within='sign') }}) as medians using (sign, year)
),

-- Standard scores are built from medians, which a hyperinflation does not sway. For a normal distribution, one
-- standard deviation is 1.48 median absolute deviations.
scores as (
    select
        gaps.*,
        {{ clip('gaps.gap / nullif(1.4826 * spreads.world_median, 0)', -2, 2) }} as score
    from gaps
    inner join ({{ world_median('gaps', 'abs(gap)', within='sign') }}) as spreads using (sign, year)
),

falls as (
    select
        *,
        -sum(log_growth) over (partition by country_code, origin_year order by year desc) as fall_since
    from {{ ref('int_per_head_growth_as_known') }}
    where origin_year - year < 10
),

-- While an economy is still collapsing, weak credit and investment have not foretold a rebound.
collapses as (
    select
        country_code,
        origin_year as year,
        arg_max(log_growth, falls.year) < 0 and max(fall_since) > 10 as is_collapsing
    from falls
    group by country_code, origin_year
)

select
    country_code,
    year,
    {%- for sign, name in signs.items() %}
    any_value(value) filter (where sign = '{{ sign }}') as {{ sign }},
    any_value(score) filter (where sign = '{{ sign }}') as {{ name }}_score,
    any_value(value - gap) filter (where sign = '{{ sign }}') as median_{{ sign }},
    {%- endfor %}
    coalesce(sum(score), 0) as overheating_score,
    round(-0.1 * if(bool_or(collapses.is_collapsing), greatest(overheating_score, 0), overheating_score), 9)
        as growth_effect_pp,
    coalesce(bool_or(collapses.is_collapsing), false) as is_collapsing
from scores
left join collapses using (country_code, year)
group by country_code, year
order by country_code, year

-- One row per economy and target: when the baseline reaches it, and what would reach it on time.
with baseline as (
    select
        'baseline' as scenario,
        *
    from {{ ref('fct_baseline_paths') }}
),

-- The IMF's last figure holds for later years.
current_accounts as (
    select
        country_code,
        year as account_year,
        current_account_pct
    from {{ ref('int_weo_accounts') }}
    where current_account_pct is not null and year >= edition_year - 3
),

baseline_means as (
    select
        baseline.country_code,
        by_year,
        {{ as_growth_pct('avg(log_growth_pct)') }} as baseline_growth_pct,
        avg(investment_rate_pct) as baseline_investment_rate_pct,
        avg(tfp_growth_pct) as baseline_tfp_growth_pct,
        avg(accounts.current_account_pct) as current_account_pct
    from {{ ref('int_targets') }}
    inner join baseline using (country_code)
    asof left join current_accounts as accounts
        on baseline.country_code = accounts.country_code and baseline.year >= accounts.account_year
    where year <= by_year
    group by all
),

present as (
    select
        country_code,
        arg_max(rate_pct, year) as present_investment_rate_pct,
        arg_max(rate_pct + weo.current_account_pct, year) as present_saving_pct
    from {{ ref('int_investment_rates') }}
    inner join {{ ref('int_origin_levels') }} using (country_code)
    left join {{ ref('int_weo_accounts') }} as weo using (country_code, year)
    where year between origin_year - 10 and origin_year
    group by all
),

solutions as (
    select
        country_code,
        level,
        unit,
        by_year,
        any_value(value) filter (lever = 'investment') as solved_investment,
        any_value(value) filter (lever = 'tfp') as required_tfp_growth_pct,
        bool_or(is_out_of_reach) filter (lever = 'investment') as is_beyond_investment,
        bool_or(is_out_of_reach) filter (lever = 'tfp') as is_beyond_tfp
    from {{ ref('int_target_solutions') }}
    group by all
),

high_incomes as (
    select
        origins.country_code,
        origins.origin_gni_per_capita_usd >= thresholds.high_income as is_high_income
    from {{ ref('int_origin_levels') }} as origins
    inner join {{ ref('income_thresholds') }} as thresholds on origins.threshold_year = thresholds.year
),

figures as (
    select
        *,
        if(baseline_investment_rate_pct is null, null, solved_investment) as required_investment_rate_pct,
        solved_investment - coalesce(baseline_investment_rate_pct, 0) as required_investment_change_pp
    from {{ ref('int_targets') }}
    left join ({{ years_reached('baseline') }}) using (country_code, level, unit, by_year)
    left join {{ ref('int_target_odds') }} using (country_code, level, unit, by_year)
    left join solutions using (country_code, level, unit, by_year)
    left join baseline_means using (country_code, by_year)
    left join ({{ past_productivity(ref('fct_growth_decomposition')) }}) using (country_code)
    left join present using (country_code)
    left join high_incomes using (country_code)
)

select
    country_code,
    level,
    unit,
    by_year,
    origin_year,
    origin_level,
    year_reached as baseline_year_reached,
    baseline_investment_rate_pct,
    baseline_tfp_growth_pct,
    required_investment_rate_pct,
    required_investment_change_pp,
    required_tfp_growth_pct,
    case
        when origin_year is null then 'no_outlook'
        when log_gain_needed is null then 'no_income_figure'
        when log_gain_needed <= 0 then 'reached'
        when year_reached <= by_year then 'on_time'
        else 'late'
    end as status,
    is_beyond_investment,
    is_beyond_tfp,
    required_growth_pct,
    required_per_capita_growth_pct,
    baseline_growth_pct,
    if(log_gain_needed <= 0, 100, probability_pct) as probability_pct,
    precedent_pct,
    precedent_economies,
    present_investment_rate_pct,
    past_tfp_pp as past_tfp_growth_pct,
    past_mean_tfp_pp as past_mean_tfp_growth_pct,
    exists(
        select 1 from {{ ref('raw_targets') }} as own
        where
            own.country_code in (figures.country_code, 'all') and own.unit = figures.unit
            and own.by_year = figures.by_year and coalesce(own.level = figures.level, true)
    ) as is_own,
    is_high_income,
    required_investment_rate_pct + current_account_pct as required_saving_pct,
    present_saving_pct,
    current_account_pct
from figures
order by country_code, by_year, unit, level

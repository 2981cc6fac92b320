-- One row per economy and origin: what the years up to the origin say about each input.
with changes as (
    {{ input_growth(ref('int_country_years')) }}
),

shares as (
    select * from {{ ref('int_capital_shares') }}
    where origin_year >= 1975
),

paper_shares as (
    select
        country_code,
        origin_year,
        paper_capital_share as capital_share
    from shares
),

straight as (
    select * rename (capital_share as paper_capital_share)
    from ({{ straight_trends('changes', 'paper_shares') }})
),

years as (
    select
        *,
        year > origin_year - 10 as is_last_decade,
        year >= origin_year - 10 as is_trend_year,
        {{ tfp_residual('coalesce(known.log_growth, output_growth)') }} as tfp_growth
    from shares
    inner join changes using (country_code)
    left join {{ ref('fct_growth_as_known') }} as known using (origin_year, country_code, year)
    left join {{ ref('int_investment_rates') }} using (country_code, year)
    where year <= origin_year
),

-- Medians, so that one collapse sets no trend.
usual as (
    select
        country_code,
        origin_year,
        capital_share,
        median(tfp_growth) filter (is_last_decade) as own_tfp_growth_pct,
        median(tfp_growth) as long_run_tfp_growth_pct,
        median(implied_investment_pct) filter (is_trend_year) as usual_implied_investment_pct,
        coalesce(
            median(weo_pct) filter (is_trend_year), median(own_pct) filter (is_trend_year)
        ) as usual_official_investment_pct,
        greatest(usual_implied_investment_pct, 1) / usual_official_investment_pct as implied_over_official,
        coalesce(
            arg_max(own_pct, year) filter (year > origin_year - 3) * implied_over_official,
            median(implied_investment_pct) filter (year > origin_year - 3)
        ) as recent_implied_investment_pct,
        median(population_growth) filter (is_last_decade) as usual_population_growth_pct,
        coalesce(
            median(employment_growth - population_growth) filter (is_last_decade), 0
        ) as usual_employment_rate_growth_pct
    from years
    group by country_code, origin_year, capital_share
)

select
    *,
    -- The pool spans five origins, so that an economy with newer figures than the rest has peers.
    median(long_run_tfp_growth_pct) over (order by origin_year range 4 preceding) as pooled_tfp_growth_pct
from straight
inner join usual using (country_code, origin_year)

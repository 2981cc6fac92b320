-- One row per economy and year: the IMF's deflator and exchange rate, carried on after its last year.
with weo as (
    select
        *,
        {{ as_log_points('deflator_growth_pct') }} as inflation,
        {{ log_growth('lcu_per_usd') }} as depreciation
    from {{ ref('int_weo_accounts') }}
),

ties as (
    select
        currency,
        pegged_to,
        unnest(string_split(members, ' ')) as country_code
    from {{ ref('tied_currencies') }}
),

-- The pace of the IMF's last three years. It is never negative, because prices fall only for a while, as when oil
-- gets cheaper. Where the IMF stops early, as in a crisis, so do we.
endings as (
    select
        country_code,
        coalesce(ties.currency, 'currency of ' || country_code) as own_currency,
        coalesce(ties.pegged_to, own_currency) as anchor_currency,
        max(year) as last_year,
        arg_max(usd_bn, year) as last_usd_bn,
        arg_max(lcu_per_usd, year) as last_rate,
        {{ clip('median(inflation)', 0, 'null') }} as late_inflation,
        median(depreciation) as late_depreciation
    from weo
    left join ties using (country_code)
    where year >= edition_year + 3
    group by country_code, edition_year, ties.currency, ties.pegged_to
    having last_year >= edition_year + 5 and late_inflation is not null
),

currencies as (
    select
        own_currency as currency,
        weighted_avg(late_inflation, last_usd_bn) as inflation,
        arg_max(late_depreciation, last_usd_bn) as depreciation,
        arg_max(last_rate, last_usd_bn) as rate
    from endings
    group by own_currency
),

-- Over five years, inflation moves to that of the anchor currency's area. The anchor's exchange rate comes to move by
-- the gap between that inflation and the dollar area's. From then on, every real exchange rate is constant.
later as (
    select
        endings.country_code,
        years.year::integer as year,
        greatest(1 - (years.year - endings.last_year) / 5, 0) as share_left,
        share_left * endings.late_inflation + (1 - share_left) * anchor.inflation as log_inflation,
        share_left * anchor.depreciation + (1 - share_left) * (anchor.inflation - dollar.inflation) as log_depreciation,
        -- An edition from before an economy joined a union has its accounts in its old currency.
        if(abs(endings.last_rate / own.rate - 1) < 0.05, own.rate, endings.last_rate) as first_rate
    from endings
    -- This is the latest year to which end_year may be set.
    inner join range(2101) as years (year) on endings.last_year < years.year
    inner join currencies as own on endings.own_currency = own.currency
    inner join currencies as anchor on endings.anchor_currency = anchor.currency
    left join currencies as dollar on dollar.currency = 'USD'
)

select
    country_code,
    year,
    deflator_growth_pct,
    lcu_per_usd
from weo
union all
select
    country_code,
    year,
    {{ as_growth_pct('log_inflation') }} as deflator_growth_pct,
    first_rate * exp(sum(log_depreciation) over (partition by country_code order by year) / 100) as lcu_per_usd
from later

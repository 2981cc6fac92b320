-- One row per economy and group of its analogues: did those that grew as fast keep it up?
with analogues as (
    select * from {{ ref('fct_analogues') }}
),

standings as (
    select * from {{ ref('int_analogue_standings') }}
),

bands as (
    select
        country_code,
        own_percentile,
        unnest(['same_band', 'same_or_higher', 'all']) as analogue_group,
        unnest([band_percentile, band_percentile, 0]) as from_percentile,
        unnest([band_percentile + 5, 100, 100]) as to_percentile
    from standings
)

select
    bands.country_code,
    bands.analogue_group,
    bands.own_percentile,
    bands.from_percentile,
    bands.to_percentile,
    count(analogues.analogue_rank)::integer as analogue_count,
    avg(analogues.base_growth_pct) as mean_base_growth_pct,
    count(analogues.growth_10_years_on_pct)::integer as followed_count,
    avg(analogues.growth_10_years_on_pct) as mean_10_years_on_pct,
    median(analogues.growth_10_years_on_pct) as median_10_years_on_pct,
    count(*) filter (
        where analogues.percentile_10_years_on >= bands.from_percentile
    )::integer as kept_rank_count
from bands
left join analogues
    on
        bands.country_code = analogues.country_code
        and analogues.base_percentile between bands.from_percentile and bands.to_percentile
group by all
order by all

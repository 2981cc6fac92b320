-- One row per economy and outperformer: of the analogues that grew as fast as the economy, the
-- three other economies that then grew fastest for a decade, and what they started with.
with analogues as (
    select * from {{ ref('fct_analogues') }}
    where analogue_country_code != country_code and next_decade_growth_pct is not null
),

standings as (
    select * from {{ ref('int_analogue_standings') }}
),

endowments as (
    select
        country_code,
        year,
        human_capital_index,
        output_gdp_ppp_musd / nullif(employment_millions, 0) as output_per_worker_usd
    from {{ ref('int_country_years') }}
),

best_windows as (
    select analogues.*
    from analogues
    inner join standings on analogues.country_code = standings.country_code
    where analogues.base_percentile >= standings.band_percentile
    qualify row_number() over (
        partition by analogues.country_code, analogues.analogue_country_code
        order by analogues.next_decade_growth_pct desc, analogues.analogue_rank asc
    ) = 1
)

select
    best.country_code,
    row_number() over (
        partition by best.country_code
        order by best.next_decade_growth_pct desc, best.analogue_rank asc
    )::integer as outperformer_rank,
    best.analogue_country_code,
    best.analogue_start_year,
    best.analogue_end_year,
    best.base_growth_pct,
    best.next_decade_growth_pct,
    theirs.human_capital_index,
    own.human_capital_index as own_human_capital_index,
    theirs.output_per_worker_usd,
    own.output_per_worker_usd as own_output_per_worker_usd
from best_windows as best
inner join endowments as theirs
    on best.analogue_country_code = theirs.country_code and best.analogue_end_year = theirs.year
inner join endowments as own
    on best.country_code = own.country_code and best.origin_year = own.year
qualify outperformer_rank <= 3
order by best.country_code, outperformer_rank

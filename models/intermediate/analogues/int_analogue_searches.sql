-- One row per search to run: ours from every origin, and the IMF paper's on its own data and settings.
with origins as (
    select * from {{ ref('int_origins') }}
),

paper_economies as (
    select country_code from {{ ref('paper_samples') }}
    where sample = 'backtest'
),

variants as (
    select unnest({{ ['none'] + analogue_series() | list }}) as dropped_series
),

paper_origins as (
    select unnest(generate_series(1999, 2019))::integer as origin_year
)

select
    'current' as basis,
    'none' as dropped_series,
    country_code,
    origin_year,
    is_live,
    last_target_year,
    {{ var('analogue_window_years') }} as window_years,
    {{ var('analogue_top_pct') }}::double as top_pct
from origins
union all
select
    'paper' as basis,
    variants.dropped_series,
    paper_economies.country_code,
    paper_origins.origin_year,
    paper_origins.origin_year = 2019 as is_live,
    case
        when paper_origins.origin_year = 2019 then 2040
        else least(paper_origins.origin_year + 10, 2019)
    end as last_target_year,
    5 as window_years,
    2 as top_pct
from paper_economies
cross join paper_origins
cross join variants
where paper_origins.origin_year < 2019 or variants.dropped_series = 'none'

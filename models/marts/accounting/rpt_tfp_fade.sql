-- One row per candidate speed of the TFP fade, scored on five-year average growth. Origins after 2008 are held out to
-- test the combined forecast, so they play no part in the choice.
with own_and_pooled as (
    select
        country_code,
        origin_year,
        own_tfp_growth_pct,
        pooled_tfp_growth_pct
    from {{ ref('int_projection_trends') }}
),

inputs as (
    select
        {{ projection_inputs() }},
        own_tfp_growth_pct,
        pooled_tfp_growth_pct,
        year - origin_year as years_ahead,
        unnest([0, 0.3, 0.5, 0.6, 0.7, 0.8, 0.9, 1]::double[]) as persistence
    from {{ ref('int_projection_paths') }}
    inner join own_and_pooled using (country_code, origin_year)
    where run = 'backtest' and scenario = 'supply_trends' and origin_year <= 2008 and years_ahead <= 5
),

candidates as (
    select
        *,
        {{ faded_tfp_growth('persistence') }} as tfp_growth_pct
    from inputs
),

paths as (
    {{ project_growth('candidates', ['persistence', 'country_code', 'origin_year']) }}  -- noqa: PRS
),

forecasts as (
    select
        persistence,
        {{ path_growth(['persistence']) }}
    from paths
    qualify years_ahead = 5
),

scored as (
    {{ with_outcomes('forecasts') }}
)

select
    persistence,
    persistence = {{ tfp_persistence() }} as is_used,
    {{ average_growth_scores() }}
from scored
group by all

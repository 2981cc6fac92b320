-- One row per economy, year ahead and step to the outlook: log growth before the step, and its change.
-- The model's steps start from the IMF's figure, where it has one. The user's follow, where they gave any.
with outlook as (
    select
        *,
        {{ as_log_points('prior_growth_pct') }} as prior_log_growth,
        {{ as_log_points('model_growth_pct') }} as model_log_growth,
        bool_or(is_adjusted) over (partition by country_code) as has_adjustments
    from {{ ref('int_headline_forecasts') }}
),

from_imf as (
    select
        blends.country_code,
        outlook.target_year as year,
        outlook.horizon_years,
        imf_log_growth,
        unnest(['optimism', 'record', 'history', 'overheating', 'exports', 'news']) as reason,
        unnest([
            -imf_weight * optimism_pp,
            -imf_weight * own_bias_pp,
            (1 - imf_weight) * (history_log_growth - imf_log_growth),
            overheating_pp,
            exports_pp,
            news_pp
        ]) as log_change
    from {{ ref('int_blends') }} as blends
    inner join outlook
        on
            blends.country_code = outlook.country_code and blends.origin_year = outlook.published_origin_year
            and blends.origin_year + blends.horizon_years = outlook.target_year
    where imf_log_growth is not null
),

steps as (
    select
        country_code,
        year,
        horizon_years,
        reason,
        imf_log_growth + sum(log_change) over (partition by country_code, year order by step_order) - log_change
            as log_before,
        log_change
    from from_imf
    inner join {{ ref('outlook_steps') }} using (reason)
    union all
    select
        country_code,
        target_year as year,
        horizon_years,
        'update' as reason,
        prior_log_growth as log_before,
        model_log_growth - prior_log_growth as log_change
    from outlook
    where origin_year > published_origin_year
    union all
    select
        country_code,
        target_year as year,
        horizon_years,
        'adjustment' as reason,
        model_log_growth as log_before,
        {{ as_log_points('growth_pct') }} - model_log_growth as log_change
    from outlook
    where has_adjustments
)

select
    steps.*,
    names.step,
    names.step_order,
    {{ step_in_points('log_before', 'log_change') }} as change_pp
from steps
inner join {{ ref('outlook_steps') }} as names using (reason)

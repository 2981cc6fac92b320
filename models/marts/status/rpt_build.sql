-- One row: the data and settings behind the warehouse.
with pwt as (
    select
        bool_or(file like 'bundled/%') as is_bundled,
        {{ is_worldwide() }} as is_worldwide,
        max(year) as last_pwt_year
    from {{ ref('int_pwt') }}
),

panel as (
    select
        count(live_origin_year) as economies,
        {{ usual_live_origin(ref('dim_countries')) }} as live_origin_year,
        count(*) filter (where has_pwt_data) as pwt_economies
    from {{ ref('dim_countries') }}
),

weo as (
    select max(edition) as weo_edition from {{ ref('fct_weo_vintages') }}
),

own as (
    select count(reason) as unapplied_own_figures from {{ ref('int_own_figure_rows') }}
),

facts as (
    select
        *,
        if(last_data_year is null, year(current_date) - 1 - live_origin_year, 0) as years_past
    from {{ ref('int_settings') }}
    cross join pwt
    cross join panel
    cross join weo
    cross join own
)

select
    * exclude (pwt_economies, years_past),
    {{ pwt_base_year('pwt_release') }} as price_year,
    concat(
        'Data: Penn World Table ' || pwt_release, if(is_bundled, ' (bundled)', ''),
        ', ' || pwt_economies || ' economies, ending in ' || last_pwt_year,
        if(live_origin_year > last_pwt_year, ' and extended to ' || live_origin_year, ''),
        '; IMF World Economic Outlook ' || weo_edition,
        ', with ' || nullif(economies - pwt_economies, 0) || ' more economies', '.',
        if(is_worldwide, '', ' This panel is not the world: forecasts and their record rest on its economies alone.'),
        case
            when years_past = 1 then format(' The first forecast year, {}, is already past', live_origin_year + 1)
            when years_past > 1
                then format(
                    ' The forecast years {} to {} are already past', live_origin_year + 1, live_origin_year + years_past
                )
        end || if(
            is_worldwide, ': `growthcast fetch`, then `growthcast build`, gets what has been published since.',
            ': add their growth in own_figures.csv.'
        )
    ) as summary,
    -- The hook that ends a build sets this.
    false as is_whole
from facts

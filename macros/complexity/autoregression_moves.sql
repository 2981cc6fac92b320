{#
    One row per method, row of `windows` and horizon: log income regressed on last year's (ar1), and
    on that and time (ar1_trend), then run forward from the origin.
    `windows` has measure, country_code, origin_year, origin_income, and the fit's first_year and last_year.
    A root beyond one explodes, so `hold_root` keeps it within one.
#}
{% macro autoregression_moves(windows, hold_root) %}
    with incomes as (
        select
            *,
            log_income - log_growth as previous
        from {{ ref('int_sps_incomes') }}
    ),

    -- Regressing growth on the level is equivalent, and its slope is the root minus one.
    moments as (
        select
            windows.*,
            avg(incomes.log_growth) as mean_growth,
            avg(incomes.previous) as mean_level,
            avg(incomes.year) as mean_year,
            var_pop(incomes.previous) as level_variance,
            var_pop(incomes.year) as year_variance,
            covar_pop(incomes.previous, incomes.year) as level_year,
            covar_pop(incomes.log_growth, incomes.previous) as growth_level,
            covar_pop(incomes.log_growth, incomes.year) as growth_year
        from {{ windows }} as windows
        inner join incomes using (measure, country_code)
        where incomes.year between windows.first_year and windows.last_year
            and incomes.log_growth is not null
        group by all
        having count(*) >= 8
    ),

    slopes as (
        select
            moments.*,
            methods.method,
            methods.has_trend / moments.year_variance as per_year_variance,
            moments.level_variance - pow(moments.level_year, 2) * per_year_variance as free_variance,
            -- A level that is flat, or exactly on its trend, says nothing of the root: take it as one.
            case
                when free_variance > 1e-12
                    then
                        (moments.growth_level - moments.growth_year * moments.level_year * per_year_variance)
                        / free_variance
                else 0
            end as free_slope,
            {{ clip('free_slope', -2, 0) if hold_root else 'free_slope' }} as slope
        from moments
        cross join (values ('ar1', 0), ('ar1_trend', 1)) as methods (method, has_trend)
    ),

    fits as (
        select
            method,
            measure,
            country_code,
            origin_year,
            1 + slope as root,
            (growth_year - slope * level_year) * per_year_variance as trend,
            mean_growth + slope * (origin_income - mean_level)
            + trend * (origin_year + 1 - mean_year) as first_growth
        from slopes
    )

    -- Each year's growth is the root times the last, plus the trend; this is their sum.
    select
        fits.method,
        fits.measure,
        fits.country_code,
        fits.origin_year,
        horizons.horizon_years::integer as horizon_years,
        sum(
            pow(fits.root, lags.years) * (fits.first_growth + fits.trend * (horizons.horizon_years - 1 - lags.years))
        ) as income_change
    from fits
    cross join generate_series(1, 10) as horizons (horizon_years)
    inner join generate_series(0, 9) as lags (years) on horizons.horizon_years > lags.years
    group by all
{% endmacro %}

-- One row per economy, origin and target year: the IMF's forecast, and what its record says to take
-- off it. Past origins read the spring edition; the live one reads that year's newest.
with editions as (
    select
        vintages.country_code,
        origins.origin_year,
        vintages.year as target_year,
        vintages.edition,
        vintages.value as growth_pct
    from {{ ref('fct_weo_vintages') }} as vintages
    inner join {{ ref('int_origins') }} as origins
        on vintages.country_code = origins.country_code and vintages.edition_year = origins.origin_year + 1
    where
        vintages.indicator = 'NGDP_RPCH' and vintages.year > origins.origin_year and vintages.value > -100
        and (vintages.season = 'spring' or origins.is_live)
    qualify vintages.edition = max(vintages.edition) over (partition by origins.country_code, origins.origin_year)
),

paths as (
    select
        *,
        target_year - origin_year as horizon_years,
        {{ as_growth_pct('avg(' ~ as_log_points('growth_pct') ~ ') over so_far') }} as average_growth_pct
    from editions
    window so_far as (partition by country_code, origin_year order by target_year)
    qualify count(*) over so_far = horizon_years and horizon_years <= 5
),

errors as (
    select * from ({{ with_outcomes(ref('int_imf_forecasts')) }})
    where measure = 'real_gdp'
),

origins as (
    select distinct
        country_code,
        origin_year
    from paths
),

world_bias as (
    select
        years.origin_year,
        errors.horizon_years,
        median(errors.average_error_pp) as world_bias_pp
    from (select distinct origin_year from origins) as years
    inner join errors on years.origin_year >= errors.target_year
    group by all
),

-- A desk that was too hopeful about its last five years tends to stay so. One made-up error of
-- zero shrinks a short record.
own_record as (
    select
        origins.country_code,
        origins.origin_year,
        sum({{ clip('errors.error_pp', -4, 4) }}) / (count(*) + 1) as mean_error_pp
    from origins
    inner join errors
        on origins.country_code = errors.country_code and origins.origin_year - errors.target_year between 0 and 4
    where errors.horizon_years = 1
    group by all
),

own_bias as (
    select
        country_code,
        origin_year,
        0.4 * (mean_error_pp - world_median) as own_bias_pp
    from own_record
    inner join ({{ world_median('own_record', 'mean_error_pp', 'origin_year') }}) using (origin_year)
)

select
    paths.*,
    coalesce(world_bias.world_bias_pp, 0) + coalesce(own_bias.own_bias_pp, 0) as bias_pp
from paths
left join world_bias using (origin_year, horizon_years)
left join own_bias using (country_code, origin_year)

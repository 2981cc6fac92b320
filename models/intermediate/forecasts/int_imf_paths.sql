-- One row per economy, origin and year that the IMF forecast: its figure, and the bias that we subtract from it. A
-- past origin reads the next spring's edition. The live origin reads the newest, which may be older than the panel.
with imf as (
    select * from {{ ref('int_imf_forecasts') }}
    where measure = 'real_gdp'
),

origins as (
    select
        origins.*,
        editions.origin_year as imf_origin_year
    from {{ ref('int_origins') }} as origins
    asof join (select distinct origin_year from imf) as editions on origins.origin_year >= editions.origin_year
    where origins.origin_year - editions.origin_year <= if(origins.is_live, 2, 0)
),

forecasts as (
    select
        origins.country_code,
        origins.origin_year,
        imf.edition,
        imf.target_year - origins.origin_year as horizon_years,
        imf.target_year - imf.origin_year as imf_horizon_years,
        imf.growth_pct
    from imf
    inner join origins on imf.country_code = origins.country_code and imf.origin_year = origins.imf_origin_year
    where horizon_years > 0 and (imf.season = 'spring' or origins.is_live)
    qualify imf.edition = max(imf.edition) over (partition by origins.country_code, origins.origin_year)
)

select
    forecasts.*,
    {{ as_log_points('growth_pct') }} as log_growth,
    avg(growth_pct) over (partition by country_code, origin_year) as mean_growth_pct,
    record.optimism_share * {{ clip('mean_growth_pct', 0, 8) }} * {{ phase_in('imf_horizon_years') }} as optimism_pp,
    record.own_bias_pp
from forecasts
inner join {{ ref('int_imf_record') }} as record using (country_code, origin_year)

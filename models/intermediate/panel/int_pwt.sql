-- One row per economy and year of the PWT release in use, with implausible levels rescaled.
-- PWT ties each economy's levels to its prices in the base year. Where it flags those prices, every
-- year's level is off by the same factor, and growth is still right.
with pwt as (
    select * from {{ ref('int_pwt_with_extracts') }}
),

sound_years as (
    select * from pwt
    where not is_outlier
),

flagged as (
    select
        country_code,
        max(year) filter (where not is_outlier and year < {{ pwt_base_year('release') }}) as last_sound_year
    from pwt
    group by country_code
    having bool_or(is_outlier and year = {{ pwt_base_year('release') }})
),

-- Prices go wrong for years before PWT flags them, so we take the scale from a decade earlier. Even sound years
-- differ from each other by up to a half, so a smaller gap is no sign of a fault.
scales as (
    select
        flagged.*,
        sound.output_gdp_ppp_musd / sound.real_gdp_musd as gdp_scale,
        sound.capital_output_ratio * sound.output_gdp_ppp_musd / sound.capital_stock_musd as capital_scale,
        sound.expenditure_gdp_ppp_musd / sound.real_gdp_musd as expenditure_scale
    from flagged
    asof join sound_years as sound
        on flagged.country_code = sound.country_code and flagged.last_sound_year - 9 >= sound.year
    where gdp_scale not between 1 / 1.5 and 1.5
)

select
    pwt.* replace (
        real_gdp_musd * coalesce(gdp_scale, 1) as real_gdp_musd,
        capital_stock_musd * coalesce(capital_scale, gdp_scale, 1) as capital_stock_musd,
        -- These three are at each year's own prices, so only the flagged years need mending.
        if(year > last_sound_year, real_gdp_musd * gdp_scale, output_gdp_ppp_musd) as output_gdp_ppp_musd,
        if(year > last_sound_year, real_gdp_musd * expenditure_scale, expenditure_gdp_ppp_musd)
            as expenditure_gdp_ppp_musd,
        if(
            year > last_sound_year,
            capital_stock_musd * capital_scale / (real_gdp_musd * gdp_scale), capital_output_ratio
        ) as capital_output_ratio
    )
from pwt
left join scales using (country_code)
where {{ known_by_cutoff('year') }}

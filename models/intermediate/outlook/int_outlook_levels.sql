-- One row per economy and year: official growth, then the headline, and the levels that they
-- compound to from the panel's last year.
with panel as (
    select * from {{ ref('fct_country_years') }}
),

history as (
    select
        country_code,
        year,
        -- An economy that PWT lacks is extended in every year, though only its latest are estimates.
        if(year <= coalesce(
            max(year) filter (where not panel.is_extended) over (partition by country_code),
            max(year) filter (where not panel.is_extended) over ()
        ), 'outcome', 'estimate') as kind,
        coalesce(official.source, panel.growth_source) as source,
        coalesce(official.growth_pct, panel.real_gdp_growth_pct) as growth_pct,
        coalesce(official.growth_pct, panel.real_gdp_growth_pct) as model_growth_pct,
        panel.population_growth_pct
    from panel
    left join {{ ref('int_official_growth') }} as official using (country_code, year)
    where panel.real_gdp_growth_pct is not null
),

forecasts as (
    select
        country_code,
        target_year as year,
        'forecast' as kind,
        if(is_adjusted, 'adjusted', method) as source,
        growth_pct,
        model_growth_pct,
        population_growth_pct,
        {%- for level in [50, 80] %}
        growth_pct - half_width_{{ level }}_pp as lower_{{ level }}_pct,
        growth_pct + half_width_{{ level }}_pp as upper_{{ level }}_pct,
        {%- endfor %}
        -- A level's band comes from the band of average growth, as good and bad years partly cancel.
        pow(1 + (average_growth_pct - average_half_width_80_pp) / 100, horizon_years) as lower_multiple,
        pow(1 + (average_growth_pct + average_half_width_80_pp) / 100, horizon_years) as upper_multiple
    from {{ ref('int_headline_forecasts') }}
),

origins as (
    select
        country_code,
        max(year) as origin_year,
        arg_max(real_gdp_musd, year) as origin_gdp_musd,
        arg_max(population_millions, year) as origin_population_millions
    from panel
    group by country_code
),

years as (
    select * from history
    union all by name
    select * from forecasts
)

select
    years.* exclude (lower_multiple, upper_multiple),
    origin_year,
    source = 'adjusted' as is_adjusted,
    {{ ratio_growth_pct('growth_pct', 'population_growth_pct') }} as per_capita_growth_pct,
    origin_population_millions * {{ multiple_of_origin('population_growth_pct') }} as population_millions,
    origin_gdp_musd * {{ multiple_of_origin('growth_pct') }} as real_gdp_musd,
    origin_gdp_musd * lower_multiple as real_gdp_lower_80_musd,
    origin_gdp_musd * upper_multiple as real_gdp_upper_80_musd,
    real_gdp_musd / population_millions as real_gdp_per_capita_usd
from years
inner join origins using (country_code)

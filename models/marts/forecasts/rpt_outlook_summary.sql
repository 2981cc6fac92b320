-- One row per economy with an outlook: its next five years.
with panel as (
    select * from {{ ref('fct_country_years') }}
),

-- Over PWT's last ten years: our methods learn from its history, and the IMF from its own.
history_gaps as (
    select
        country_code,
        avg(panel.real_gdp_growth_pct - imf.imf_growth_pct) as history_gap_pp
    from (
        select * from panel
        where not is_extended
        qualify year > max(year) over (partition by country_code) - 10
    ) as panel
    inner join {{ ref('int_newest_imf_growth') }} as imf using (country_code, year)
    group by country_code
)

select
    headline.country_code,
    headline.origin_year,
    headline.method,
    {{ compound_growth_pct('past.real_gdp_musd', 'now.real_gdp_musd', 5) }} as past_five_year_growth_pct,
    headline.average_growth_pct as five_year_growth_pct,
    {%- for level in [50, 80] %}
    five_year_growth_pct - headline.average_half_width_{{ level }}_pp as lower_{{ level }}_pct,
    five_year_growth_pct + headline.average_half_width_{{ level }}_pp as upper_{{ level }}_pct,
    {%- endfor %}
    headline.imf_average_growth_pct as imf_five_year_growth_pct,
    imf.edition as imf_edition,
    headline.probability_above_imf_pct,
    history_gaps.history_gap_pp,
    abs(history_gaps.history_gap_pp) > 0.5 as histories_differ
from {{ ref('int_headline_forecasts') }} as headline
left join {{ ref('int_imf_paths') }} as imf using (country_code, origin_year, horizon_years)
left join history_gaps using (country_code)
inner join panel as now on headline.country_code = now.country_code and headline.origin_year = now.year
left join panel as past on headline.country_code = past.country_code and headline.origin_year - 5 = past.year
where headline.horizon_years = 5
order by headline.country_code

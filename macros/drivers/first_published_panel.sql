{#
    A subquery like fct_country_years, with each year's real GDP growth as it was first published, so
    that no later revision changes a predictor. Years before the first origin keep the panel's.
#}
{% macro first_published_panel() %}
    (
        select
            panel.* replace (
                coalesce(
                    {{ as_growth_pct('known.log_growth') }},
                    -- Outside PWT the panel is the newest WEO, which no past origin may read.
                    if(countries.has_pwt_data, panel.real_gdp_growth_pct, null)
                ) as real_gdp_growth_pct
            )
        from {{ ref('int_country_years') }} as panel
        inner join {{ ref('int_countries') }} as countries using (country_code)
        left join {{ ref('fct_growth_as_known') }} as known
            on panel.country_code = known.country_code and panel.year = known.year and panel.year = known.origin_year
    )
{% endmacro %}

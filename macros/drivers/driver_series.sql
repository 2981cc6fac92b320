{#
    One row per series that a predictor names, economy of `rows` and year.
    `extra` has further series, in the columns of the result.
#}
{% macro driver_series(rows, panel, partner_growth, extra=none) %}
    with wanted as (
        select distinct unnest(string_split(sources, ' ')) as series
        from {{ ref('driver_predictors') }}
    ),

    economies as (
        select distinct country_code from {{ rows }}
    ),

    panel_columns as (
        select country_code, year, is_extended, columns('_(musd|usd|pct|millions|index|ratio)$')::double
        from {{ panel }}
    ),

    observations as (
        select 'pwt:' || indicator as series, country_code, year, value
        from panel_columns
        unpivot (value for indicator in (columns(* exclude (country_code, year, is_extended))))
        -- After PWT's last year, only growth rates are observed. A ratio that the panel holds constant would wrongly
        -- read as no change.
        where not is_extended or indicator like '%growth_pct'
        union all
        select 'trade:' || indicator as series, country_code, year, value
        from {{ partner_growth }}
        union all
        select source || ':' || indicator as series, country_code, year, value
        from {{ ref('int_indicators') }}
        where source not in {{ worldwide_sources() }}
        union all
        select source || ':' || indicator as series, economies.country_code, year, value
        from {{ ref('int_indicators') }}
        cross join economies
        where source in {{ worldwide_sources() }}
        union all
        select series, country_code, year, value
        from {{ ref('int_driver_derived_series') }}
        {% if extra %}union all
        select series, country_code, year, value from {{ extra }}{% endif %}
    )

    select *
    from observations
    semi join wanted using (series)
    semi join economies using (country_code)
    where isfinite(value)
{% endmacro %}

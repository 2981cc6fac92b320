-- One row per sample, series, economy and year, for each series that a predictor names.
with wanted as (
    select distinct unnest(string_split(sources, ' ')) as series
    from {{ ref('driver_predictors') }}
),

economies as (
    select
        sample,
        if(sample = 'world', 'current', 'paper') as basis,
        country_code
    from {{ ref('int_driver_rows') }}
    group by all
),

panel_columns as (
    select
        basis,
        country_code,
        year,
        is_extended,
        columns(* exclude (basis, country_code, year, is_extended, growth_source))::double
    from {{ ref('int_panels') }}
),

by_basis as (
    select
        basis,
        'pwt:' || indicator as series,
        country_code,
        year,
        value
    from panel_columns
    unpivot (value for indicator in (columns(* exclude (basis, country_code, year, is_extended))))
    -- Past PWT's last year only growth rates are observed: a held ratio would read as no change.
    where not is_extended or indicator like '%growth_pct'
    union all
    select
        basis,
        'trade:' || indicator as series,
        country_code,
        year,
        value
    from {{ ref('int_driver_partner_growth') }}
),

published as (
    select
        source || ':' || indicator as series,
        -- US interest rates are a condition that every economy faces.
        if(source in ('fred', 'wu_xia'), null, country_code) as country_code,
        year,
        value
    from {{ ref('int_indicators') }}
    union all by name
    select * from {{ ref('int_driver_derived_series') }}
),

observations as (
    select
        economies.sample,
        by_basis.series,
        economies.country_code,
        by_basis.year,
        by_basis.value
    from by_basis
    inner join economies using (basis, country_code)
    union all
    select
        economies.sample,
        published.series,
        economies.country_code,
        published.year,
        published.value
    from published
    inner join economies using (country_code)
    union all
    select
        economies.sample,
        published.series,
        economies.country_code,
        published.year,
        published.value
    from published
    cross join economies
    where published.country_code is null
    union all
    select
        'world' as sample,
        'own:' || indicator as series,
        country_code,
        year,
        value
    from {{ ref('int_own_figures') }}
)

select observations.*
from observations
inner join wanted using (series)
where isfinite(observations.value)

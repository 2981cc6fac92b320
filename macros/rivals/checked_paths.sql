{# How realistic each path is. `paths` has forecaster, published, country_code, year and growth_pct. A path is
   compared with the model's, before any adjustments. Only years that we forecast count, and a year that a path skips
   follows the model. `mart` gives a table from its name, as `ref` does. #}
{% macro checked_paths(paths, mart) %}
{%- set keys = 'forecaster, published, country_code' -%}
with outlook as not materialized (
    select
        *,
        real_gdp_musd * product((100 + model_growth_pct) / (100 + growth_pct))
            over (partition by country_code order by year) as model_gdp_musd
    from {{ mart('rpt_outlook') }}
    where kind = 'forecast'
),

given as (
    select
        paths.*,
        outlook.model_growth_pct as headline_pct,
        outlook.growth_pct as adjusted_pct,
        outlook.is_adjusted,
        outlook.imf_growth_pct as imf_pct,
        outlook.model_gdp_musd
    from {{ paths }} as paths
    inner join outlook using (country_code, year)
),

spans as (
    select
        {{ keys }},
        min(year) as from_year,
        max(year) as to_year,
        count(*) as years,
        list(year order by year) as year_list,
        {{ compound_average_pct('growth_pct') }} as average_growth_pct,
        {{ compound_average_pct('headline_pct') }} as headline_growth_pct,
        if(count(imf_pct) = count(*), {{ compound_average_pct('imf_pct') }}, null) as imf_growth_pct,
        if(bool_or(is_adjusted), {{ compound_average_pct('adjusted_pct') }}, null) as adjusted_growth_pct,
        product((100 + growth_pct) / (100 + headline_pct)) as gdp_ratio,
        arg_max_null(model_gdp_musd, year) as headline_gdp_musd
    from given
    group by {{ keys }}
),

-- Many paths cover the same years, so they can share the cases that they are compared with.
windows as (
    select country_code, year_list, row_number() over () as window_id
    from spans
    group by country_code, year_list
),

comparisons as ({{ comparable_growth('windows', mart) }}),

ranked as (
    select
        {{ keys }},
        100 * avg(is_as_fast) filter (where kind = 'draw') as probability_at_least_pct,
        100 * avg(is_as_fast) filter (where kind = 'own past') as own_precedent_pct,
        100 * avg(is_as_fast) filter (where kind = 'analogue') as analogue_precedent_pct,
        median(compared_pct) filter (where kind = 'analogue') as analogue_median_pct
    from (
        select *, cast(compared_pct >= average_growth_pct as integer) as is_as_fast
        from spans
        inner join windows using (country_code, year_list)
        inner join comparisons using (window_id)
    )
    group by {{ keys }}
),

productivity as ({{ implied_productivity('given', 'spans', mart) }})

select
    {{ keys }},
    from_year,
    to_year,
    years,
    average_growth_pct,
    probability_at_least_pct,
    headline_growth_pct,
    spans.imf_growth_pct,
    summary.past_ten_year_growth_pct,
    own_precedent_pct,
    analogue_median_pct,
    analogue_precedent_pct,
    implied_tfp_pp,
    baseline_tfp_pp,
    past_tfp_pp,
    past_mean_tfp_pp,
    100 * (1 - 1 / gdp_ratio) as gdp_shortfall_pct,
    headline_gdp_musd * (gdp_ratio - 1) as gdp_shortfall_musd,
    {{ realism_verdict('probability_at_least_pct') }} as verdict,
    {{ realism_statement() }} as statement,
    adjusted_growth_pct
from spans
left join ranked using ({{ keys }})
left join productivity using ({{ keys }})
left join (
    select country_code, past_ten_year_growth_pct from {{ mart('rpt_outlook_summary') }}
) as summary using (country_code)
{% endmacro %}


{# `from check_forecast('KEN', [5.3, 5.4, 5.5])`: the same check, for a path that is in no file. #}
{% macro create_check_forecast() %}
    create or replace macro main.check_forecast(economy, rates, first_year := null) as table
    with chosen as (
        select
            coalesce(
                any_value(country_code),
                error(concat('check_forecast: no outlook for ', economy, '. rpt_coverage says why.'))
            ) as country_code,
            any_value(origin_year) as origin_year
        from rpt_outlook_summary
        semi join ({{ economies_named('[economy]', 'check_forecast') }}) using (country_code)
    ),

    typed as (
        select
            '' as forecaster,
            date '2000-01-01' as published,
            country_code,
            coalesce(first_year, origin_year + 1) + unnest(range(len(rates))) as year,
            unnest(cast(rates as double[])) as growth_pct
        from chosen
    )

    select * exclude (forecaster, published) from ({{ checked_paths('typed', bare_name) }})
{% endmacro %}


{# A macro in the database names no database or schema, so that it works in a published copy too. #}
{% macro bare_name(table) %}{{ return(table) }}{% endmacro %}

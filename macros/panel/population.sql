{# The UN's population by economy, year, sex and five-year cohort. #}
{% macro un_cohorts() -%}
    select
        country_code,
        year,
        sex,
        age_from // 5 * 5 as age_from,
        -- The oldest cohorts of small economies can be empty.
        greatest(sum(population_thousands), 0.001) as population_thousands
    from {{ ref('int_population_by_age') }}
    semi join {{ ref('int_origins') }} using (country_code)
    where year >= 1965
    group by all
{%- endmacro %}


{# Whether a row of int_origins may forecast with today's UN figures: not in a build as of an earlier year. #}
{% macro follows_un_path() -%}
    (is_live and {{ var('last_data_year') is none }})
{%- endmacro %}


{# Each row of `origins`, repeated for every year from its origin to last_path_year. The column known_to_year picks
   its path in int_population_paths. It is null where `is_un_path`, and otherwise is the last UN year known at the
   origin. #}
{% macro population_years(origins, is_un_path) -%}
    select
        {{ origins }}.*,
        if({{ is_un_path }}, null, coalesce(bases.known_to_year, 0)) as known_to_year,
        unnest(generate_series({{ origins }}.origin_year, {{ origins }}.last_path_year))::integer as year
    from {{ origins }}
    asof left join (select distinct country_code, known_to_year from {{ ref('int_aged_cohorts') }}) as bases
        on {{ origins }}.country_code = bases.country_code and {{ origins }}.origin_year >= bases.known_to_year
{%- endmacro %}


{# Bounds on the trend in population growth, in log points. A trend beyond them is migration, which does not last for
   decades. #}
{% macro lasting_population_growth(growth) -%}
    {{ clip(growth, -1, 3.5) }}
{%- endmacro %}

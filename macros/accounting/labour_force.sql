{# Participation on its twenty-year trend, within its region's bounds. There is one row per run, economy, origin, sex,
   age group and year from the origin on. `runs` has run, country_code, origin_year and last_path_year. #}
{% macro participation_paths(runs) -%}
    with observed as (
        select
            participation.*,
            countries.region
        from {{ ref('int_participation') }} as participation
        inner join {{ ref('int_countries') }} as countries using (country_code)
        where not participation.is_projection and participation.participation_pct between 0 and 100
    ),

    trends as (
        select
            origins.origin_year,
            observed.country_code,
            observed.region,
            observed.sex,
            observed.age_group,
            max(observed.year) as last_year,
            arg_max(observed.participation_pct, observed.year) as last_pct,
            if(count(*) >= 5, regr_slope(observed.participation_pct, observed.year), 0) as slope_pp,
            min(observed.participation_pct) as own_lowest_pct,
            max(observed.participation_pct) as own_highest_pct
        from (select distinct origin_year from {{ runs }}) as origins
        inner join observed on observed.year between origins.origin_year - 19 and origins.origin_year
        group by all
    ),

    bounded as (
        select
            *,
            min(own_lowest_pct) over peers as lowest_pct,
            max(own_highest_pct) over peers as highest_pct,
            -- Always 21 years ahead, so that end_year changes no earlier year.
            last_pct + slope_pp * (origin_year + 21 - last_year) not between lowest_pct and highest_pct as is_logistic,
            -- A falling rate is a rising rate of non-participation.
            if(slope_pp > 0, last_pct, 100 - last_pct) as start_pct,
            if(slope_pp > 0, highest_pct, 100 - lowest_pct) as ceiling_pct,
            abs(slope_pp) / nullif(start_pct * (1 - start_pct / ceiling_pct), 0) as speed
        from trends
        window peers as (partition by origin_year, region, sex, age_group)
    ),

    years as (
        select
            runs.run,
            bounded.*,
            unnest(generate_series(runs.origin_year, runs.last_path_year))::integer as year
        from {{ runs }} as runs
        inner join bounded using (country_code, origin_year)
    ),

    curves as (
        select
            *,
            -- The logistic curve that leaves the last observation at the trend's slope.
            coalesce(
                ceiling_pct / (1 + (ceiling_pct / start_pct - 1) * exp(-speed * (year - last_year))), start_pct
            ) as logistic_pct,
            case
                when not is_logistic then last_pct + slope_pp * (year - last_year)
                when slope_pp > 0 then logistic_pct
                else 100 - logistic_pct
            end as trend_pct
        from years
    )

    select
        run,
        country_code,
        origin_year,
        sex,
        age_group,
        year,
        least(greatest(trend_pct, lowest_pct), highest_pct) as participation_pct,
        lowest_pct,
        highest_pct,
        is_logistic
    from curves
{%- endmacro %}


{#
    One row per row of `years` (run, country_code, origin_year, known_to_year, year) that has UN ages:
    the labour force, as population times a result of `participation_paths`.
#}
{% macro labour_force(years, participation) -%}
    select
        run,
        country_code,
        origin_year,
        year,
        sum(thousands) as population_thousands,
        sum(thousands) filter (is_working_age) as working_age_thousands,
        sum(thousands) filter (is_working_age and sex = 'female') as working_age_women_thousands,
        -- A year counts only if it has all eight groups of adults.
        if(count(participation_pct) = 8, sum(thousands * participation_pct / 100), null) as labour_force_thousands,
        if(
            count(participation_pct) = 8,
            sum(thousands * participation_pct) filter (is_working_age and sex = 'female') / working_age_women_thousands,
            null
        ) as female_participation_pct
    from (
        select
            years.run,
            years.origin_year,
            population.* rename (population_thousands as thousands)
        from {{ years }} as years
        inner join {{ ref('int_population_paths') }} as population
            on
                years.country_code = population.country_code and years.year = population.year
                and years.known_to_year is not distinct from population.known_to_year
    )
    left join {{ participation }} using (run, country_code, origin_year, sex, age_group, year)
    group by all
{%- endmacro %}

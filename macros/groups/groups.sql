{#
    One row per group, member and year, with the member's weights: its shares of the group's GDP and
    population in the year before. `members` has the columns group_name and country_code. If `outlook` has
    several paths for an economy, `keys` also names the column that tells them apart.
#}
{% macro member_years(members, outlook, keys='group_name') -%}
    select
        *,
        gdp_before / sum(gdp_before) over (partition by {{ keys }}, year) as weight,
        population_before / sum(population_before) over (partition by {{ keys }}, year) as population_weight
    from (
        select
            members.group_name,
            outlook.*,
            real_gdp_musd / (1 + growth_pct / 100) as gdp_before,
            population_millions / (1 + population_growth_pct / 100) as population_before,
            -- GDP at the origin, in every year's row; null for an economy with no forecast.
            arg_min(gdp_before, year) filter (where kind = 'forecast')
                over (partition by {{ keys }}, country_code) as size
        from {{ members }} as members
        inner join {{ outlook }} as outlook using (country_code)
    )
    where size is not null and gdp_before is not null and population_before is not null
{%- endmacro %}


{# An aggregate. Members' forecasts may start in different years. So a group's year is an outcome or a forecast
   according to what it is for most of the group's GDP. #}
{% macro is_mostly(kind) -%}
    weighted_avg(cast(kind = '{{ kind }}' as integer), size) > 0.5
{%- endmacro %}


{# One row per group, year and draw: by how much the group's growth differs from its forecast. #}
{% macro group_draws(member_years, draws) -%}
    -- Tens of millions of rows are summed, and grouping them by a number is much quicker than by a name.
    with members as (
        select *, dense_rank() over (order by group_name, year)::integer as group_year
        from {{ member_years }}
    )

    select group_name, year, draw, gap_pp
    from (
        select group_year, draw, sum(members.weight * (draws.growth_pct - members.growth_pct)) as gap_pp
        from {{ draws }} as draws
        inner join members using (country_code, year)
        group by all
    )
    inner join (select distinct group_year, group_name, year from members) as labels using (group_year)
{%- endmacro %}


{# An aggregate over draws. A group's band is symmetric, like an economy's. #}
{% macro drawn_half_width(value, level) -%}
    (quantile_cont({{ value }}, {{ 0.5 + level / 200 }}) - quantile_cont({{ value }}, {{ 0.5 - level / 200 }})) / 2
{%- endmacro %}


{# One row per group and year. #}
{% macro group_years(members, outlook, draws) -%}
    with member_years as (
        select
            *,
            -- The model's path has weights of its own, which no adjustment has moved.
            gdp_before * coalesce(product((100 + model_growth_pct) / (100 + growth_pct)) over (
                partition by group_name, country_code order by year rows between unbounded preceding and 1 preceding
            ), 1) as model_gdp_before
        from ({{ member_years(members, outlook) }})
    ),

    totals as (
        select
            group_name,
            year,
            if({{ is_mostly('forecast') }}, 'forecast', if({{ is_mostly('outcome') }}, 'outcome', 'estimate'))
                as group_kind,
            sum(weight * growth_pct) as growth_pct,
            weighted_avg(model_growth_pct, model_gdp_before) as model_growth_pct,
            bool_or(is_adjusted) as is_adjusted,
            sum(population_weight * population_growth_pct) as population_growth_pct,
            if(sum(weight) filter (where imf_growth_pct is not null) >= 0.8, weighted_avg(imf_growth_pct, weight), null)
                as imf_growth_pct,
            sum(real_gdp_musd) as total_gdp_musd,
            sum(population_millions) as total_population_millions,
            list(country_code) as present
        from member_years
        group by group_name, year
        -- Skip early years in which a fifth of the group, by today's GDP, has no data.
        qualify sum(size) >= 0.8 * max(sum(size)) over (partition by group_name)
    ),

    dated as (
        select
            *,
            min(year) filter (where group_kind = 'forecast') over (partition by group_name) - 1 as origin_year
        from totals
    ),

    bands as (
        select
            group_name,
            year,
            {{ drawn_half_width('gap_pp', 50) }} as half_width_50_pp,
            {{ drawn_half_width('gap_pp', 80) }} as half_width_80_pp
        from ({{ group_draws('member_years', draws) }})
        group by all
    ),

    listed as (
        select
            group_name,
            list(country_code order by country_code) as members
        from {{ members }}
        group by group_name
    )

    select
        group_name,
        year,
        group_kind as kind,
        growth_pct,
        {%- for level in [50, 80] %}
        if(year > origin_year, growth_pct - half_width_{{ level }}_pp, null) as lower_{{ level }}_pct,
        if(year > origin_year, growth_pct + half_width_{{ level }}_pp, null) as upper_{{ level }}_pct,
        {%- endfor %}
        imf_growth_pct,
        {{ ratio_growth_pct('growth_pct', 'population_growth_pct') }} as per_capita_growth_pct,
        -- Chained, so that a member whose data start late makes no jump.
        {%- for total, growth, name in [
            ('total_population_millions', 'population_growth_pct', 'population_millions'),
            ('total_gdp_musd', 'growth_pct', 'real_gdp_musd'),
        ] %}
        any_value({{ total }} / (1 + {{ growth }} / 100)) filter (where year = origin_year + 1)
            over (partition by group_name) * {{ multiple_of_origin(growth, 'group_name') }} as {{ name }},
        {%- endfor %}
        real_gdp_musd / population_millions as real_gdp_per_capita_usd,
        cast(len(present) as integer) as economies,
        nullif(array_to_string(list_filter(members, lambda code: not list_contains(present, code)), ', '), '')
            as missing_members,
        model_growth_pct,
        is_adjusted
    from dated
    inner join listed using (group_name)
    left join bands using (group_name, year)
{%- endmacro %}


{# `from group_outlook(['VNM', 'THA'])`. It names no database, so it works in a published copy too. #}
{% macro create_group_outlook() %}
    create or replace macro main.group_outlook(country_codes) as table
    with chosen as (
        select distinct '' as group_name, country_code
        from ({{ economies_named('country_codes', 'group_outlook') }})
    )

    select * exclude (group_name)
    from ({{ group_years('chosen', 'rpt_outlook', 'fct_outlook_draws') }})
    union all by name
    select error('group_outlook: no economy in the list has an outlook. rpt_coverage says why.') as year
    where not exists (from chosen semi join rpt_outlook_summary using (country_code))
    order by year
{% endmacro %}

{#
    One row per economy and year of `panel`. With Y = K^α (A h L)^(1−α), growth of Y/P is the sum of
    α/(1−α) times that of K/Y, and that of A, h, L/W and W/P. α is the latest in `shares`.
    The from_ columns split the growth of Y itself, in the terms of projections, levers and targets.
#}
{% macro growth_decomposition(panel, shares) -%}
    with latest_shares as (
        select * from {{ shares }}
        qualify origin_year = max(origin_year) over (partition by country_code)
    ),

    growth as (
        select
            country_code,
            year,
            {{ log_growth('real_gdp_per_capita_usd') }} as gdp_per_capita_log_growth_pct,
            {{ log_growth('capital_stock_musd / real_gdp_musd') }} as capital_output_growth,
            {{ log_growth('population_millions') }} as population_growth,
            {{ log_growth('human_capital_index') }} as human_capital_growth,
            {{ log_growth('employment_millions / population_millions') }} as employment_pp,
            {{ log_growth('working_age_share_pct') }} as demographics_pp,
            coalesce(ages.is_interpolated, false) as is_working_age_interpolated,
            panel.is_extended
        from {{ panel }} as panel
        left join {{ ref('int_working_age_shares') }} as ages using (country_code, year)
    )

    select
        country_code,
        year,
        gdp_per_capita_log_growth_pct,
        capital_share / (1 - capital_share) * capital_output_growth as capital_deepening_pp,
        coalesce(human_capital_growth, 0) as human_capital_pp,
        employment_pp,
        gdp_per_capita_log_growth_pct - capital_deepening_pp - human_capital_pp - employment_pp as tfp_pp,
        employment_pp - demographics_pp as employment_rate_pp,
        demographics_pp,
        capital_share,
        capital_share_source,
        human_capital_growth is null as tfp_includes_human_capital,
        is_working_age_interpolated,
        is_extended,
        gdp_per_capita_log_growth_pct + population_growth as log_growth_pct,
        capital_share * (capital_output_growth + log_growth_pct) as from_capital_pp,
        (1 - capital_share) * tfp_pp as from_tfp_pp,
        (1 - capital_share) * human_capital_pp as from_human_capital_pp,
        (1 - capital_share) * (employment_pp + population_growth) as from_labour_pp
    from growth
    inner join latest_shares using (country_code)
    where tfp_pp is not null
{%- endmacro %}


{% macro contribution_columns() %}
    {{ return([
        'gdp_per_capita_log_growth_pct', 'capital_deepening_pp', 'tfp_pp', 'human_capital_pp',
        'employment_pp', 'employment_rate_pp', 'demographics_pp',
        'log_growth_pct', 'from_capital_pp', 'from_tfp_pp', 'from_human_capital_pp', 'from_labour_pp'
    ]) }}
{% endmacro %}


{# The mean of each contribution. It is null if any row lacks that contribution, because the parts would then no
   longer add up. #}
{% macro mean_contributions(weight='1') -%}
    {%- for column in contribution_columns() %}
    case when count({{ column }}) = count(*) then weighted_avg({{ column }}, {{ weight }}) end as {{ column }}{{ ',' if not loop.last }}
    {%- endfor %}
{%- endmacro %}


{# `from decompose_growth(2001, 2010)`. It names no database, so it works in a published copy too. #}
{% macro create_decompose_growth() %}
    create or replace macro main.decompose_growth(from_year, to_year) as table
    select
        country_code,
        min(year) as first_year,
        max(year) as last_year,
        count(*) as years,
        {{ mean_contributions() }}
    from fct_growth_decomposition
    where year between from_year and to_year
    group by country_code
    order by country_code
{% endmacro %}


{#
    One row per economy: the median and the mean of productivity growth in its last ten years. One
    new labour survey can swamp the mean: India's employment rises 9% in both 2019 and 2022.
#}
{% macro past_productivity(decomposition) -%}
    select country_code, median(from_tfp_pp) as past_tfp_pp, avg(from_tfp_pp) as past_mean_tfp_pp
    from (
        select * from {{ decomposition }}
        qualify year > max(year) over (partition by country_code) - 10
    )
    group by country_code
{%- endmacro %}

{% macro contribution_columns() %}
    {{ return([
        'gdp_per_capita_log_growth_pct', 'capital_deepening_pp', 'tfp_pp', 'human_capital_pp',
        'employment_pp', 'employment_rate_pp', 'demographics_pp'
    ]) }}
{% endmacro %}


{# Each contribution's mean; none where a row lacks it, or the parts would no longer sum. #}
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

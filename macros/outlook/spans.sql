{# An aggregate: compound average growth from `first` to `last` years ahead, or null if a year is missing. #}
{% macro average_over_years_pct(growth_pct, first, last) -%}
    {%- set within = 'filter (where years_ahead between ' ~ first ~ ' and ' ~ last ~ ')' -%}
    case when count({{ growth_pct }}) {{ within }} = {{ last - first + 1 }}
        then {{ compound_average_pct(growth_pct, within) }}
    end
{%- endmacro %}


{# The averages that the summaries of economies and of groups share. #}
{% macro outlook_spans() -%}
    {{ average_over_years_pct('growth_pct', -9, 0) }} as past_ten_year_growth_pct,
    median(growth_pct) filter (where years_ahead between -9 and 0) as past_median_growth_pct,
    {{ average_over_years_pct('growth_pct', -4, 0) }} as past_five_year_growth_pct,
    {{ average_over_years_pct('growth_pct', 1, 5) }} as five_year_growth_pct,
    {{ average_over_years_pct('per_capita_growth_pct', 1, 5) }} as five_year_per_capita_growth_pct
{%- endmacro %}

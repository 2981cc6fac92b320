{# Yearly means of monthly or quarterly figures. A year that lacks a period is left out. #}
{% macro whole_year_means(relation, periods) %}
    select file, release, indicator, country_code, year, round(avg(value), 9) as value
    from {{ relation }}
    group by all
    having count(*) = {{ periods }}
{% endmacro %}


{# The rows of a staged source that no newer file supersedes. `series` is what competes. #}
{% macro from_newest_files(relation, series="''") %}
    select staged.* from {{ relation }} as staged
    semi join {{ ref('int_file_choices') }} as choices
        on staged.file = choices.file and {{ series }} = choices.series and choices.is_chosen
{% endmacro %}

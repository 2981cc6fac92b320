{# How the tables' sentences write years, chances and figures. report/wording.py does the same for the pages and the
   terminal, and a test checks that the two agree. #}
{% macro year_span(first, last) -%}
    case
        when {{ first }} = {{ last }} then format('{}', {{ first }})
        when {{ first }} // 100 = {{ last }} // 100 then format('{}–{:02d}', {{ first }}, {{ last }} % 100)
        else format('{}–{}', {{ first }}, {{ last }})
    end
{%- endmacro %}


{# Never 0% or 100%, which a thousand draws can't show. #}
{% macro chance_text(probability_pct) -%}
    case
        when {{ probability_pct }} < 1 then 'under 1%'
        when {{ probability_pct }} > 99 then 'over 99%'
        else printf('%.0f%%', {{ probability_pct }})
    end
{%- endmacro %}


{% macro per_cent_text(value) -%}
    replace(regexp_replace(printf('%.1f%%', {{ value }}), '^-0\.0%', '0.0%'), '-', '−')
{%- endmacro %}

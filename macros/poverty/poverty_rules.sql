{# A survey gives no figure if the forecast starts more than this many years after it. #}
{% macro oldest_survey_years() %}{{ return(12) }}{% endmacro %}


{# A survey also gives no figure if GDP per head has since fallen by more than this, because inequality changes in a
   collapse. #}
{% macro largest_income_fall_pct() %}{{ return(20) }}{% endmacro %}

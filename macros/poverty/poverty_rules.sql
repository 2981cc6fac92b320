{# A survey gives no figure if the forecast starts more than this many years after it. #}
{% macro oldest_survey_years() %}{{ return(12) }}{% endmacro %}


{# Nor if GDP per head has since fallen by more than this, as inequality does not stay put in a collapse. #}
{% macro largest_income_fall_pct() %}{{ return(20) }}{% endmacro %}

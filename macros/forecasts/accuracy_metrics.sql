{# Both papers' metrics, over rows of fct_forecast_errors. #}
{% macro accuracy_metrics() -%}
    count(*) as cases,
    avg(average_error_pp) as bias_pp,
    avg(abs(average_error_pp)) as mae_pp,
    median(abs(average_error_pp)) as median_ae_pp,
    sqrt(avg(average_error_pp ** 2)) as rmse_pp,
    nullif(corr(average_growth_pct, average_outcome_pct), 'nan') as correlation,
    {{ hit_rate_pct('average_error_pp', 'average_outcome_pct') }} as hit_rate_pct,
    count(imf_error_pp) as cases_with_imf,
    {{ mae_ratio('average_error_pp', 'imf_error_pp') }} as mae_ratio_to_imf,
    sqrt({{ mae_ratio('average_error_pp ** 2', 'imf_error_pp ** 2') }}) as rmse_ratio_to_imf,
    {{ mae_ratio('average_error_pp', 'last_growth_error_pp') }} as mae_ratio_to_last_growth
{%- endmacro %}


{# The share of forecasts within a quarter of the outcome. #}
{% macro hit_rate_pct(error, outcome) -%}
    100 * avg(cast(abs({{ error }}) <= 0.25 * abs({{ outcome }}) as integer))
{%- endmacro %}


{# On the cases that both have. #}
{% macro mae_ratio(error, rival_error) -%}
    sum(if({{ rival_error }} is null, null, abs({{ error }}))) / nullif(sum(abs({{ rival_error }})), 0)
{%- endmacro %}


{# The interval score of Gneiting and Raftery: the width, plus a penalty for each point by which the value falls
   outside. #}
{% macro interval_score(lower, upper, value) -%}
    {{ upper }} - {{ lower }} + 200 / (100 - level_pct)
    * abs({{ value }} - {{ clip(value, lower, upper) }})
{%- endmacro %}

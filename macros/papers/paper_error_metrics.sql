{# The IMF paper's four measures, over rows of int_paper_analogue_errors. #}
{% macro paper_error_metrics() %}
    avg(error_pp) as bias_pp,
    median(abs(error_pp)) as median_ae_pp,
    sqrt(avg(pow(error_pp, 2))) as rmse_pp,
    {{ hit_rate_pct('error_pp', 'outcome_pct') }} as hit_rate_pct
{% endmacro %}

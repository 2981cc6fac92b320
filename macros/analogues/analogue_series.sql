{# The columns of int_analogue_indicators, with their names in plain words. #}
{% macro analogue_series() %}
    {{ return({
        'gdp_per_capita_usd': 'GDP per head',
        'capital_output_ratio': 'the capital-output ratio',
        'consumption_output_ratio': 'the consumption-output ratio',
        'output_per_worker_usd': 'output per worker',
        'real_gdp_growth_pct': 'real GDP growth',
        'population_growth_pct': 'population growth',
    }) }}
{% endmacro %}

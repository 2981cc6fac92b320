{# One row per indicator that is a growth rate, with the panel's series that it moves. #}
{% macro growth_indicators() -%}
    select rates.* from (
        values
        ('real_gdp_growth_pct', 'real_gdp_musd'),
        ('population_growth_pct', 'population_millions'),
        ('employment_growth_pct', 'employment_millions')
    ) as rates (indicator, series)
{%- endmacro %}


{# The ratios that the panel holds at their last value, and that own figures may set. #}
{% macro own_ratios() %}
    {{ return([
        'depreciation_pct', 'labour_share_pct', 'investment_share_pct', 'capital_output_ratio',
        'consumption_output_ratio'
    ]) }}
{% endmacro %}


{# Fails, with the first few slips in `checks` as its message, if there are any. #}
{% macro stop_at_slips(checks) %}
    select error(concat_ws(
        chr(10),
        array_to_string(list(slip order by file, file_row, year)[:5], chr(10)),
        if(count(*) > 5, format('{} more figures look like slips.', count(*) - 5), null),
        'If a figure is right as it stands, write yes beside it in a column headed confirmed.'
    ))
    from {{ checks }}
    where slip is not null
    having count(*) > 0
{% endmacro %}


{# A figure as text, with as many decimals as a reader needs. #}
{% macro rounded_text(value) -%}
    format('{:.12g}', round({{ value }}, case when abs({{ value }}) < 1 then 3 when abs({{ value }}) < 1000 then 2 else 0 end))
{%- endmacro %}

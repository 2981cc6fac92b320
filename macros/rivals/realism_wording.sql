{% macro realism_verdict(probability_pct) -%}
    case
        when {{ probability_pct }} < 10 then 'very optimistic'
        when {{ probability_pct }} < 35 then 'optimistic'
        when {{ probability_pct }} <= 65 then 'realistic'
        when {{ probability_pct }} <= 90 then 'cautious'
        when {{ probability_pct }} > 90 then 'very cautious'
    end
{%- endmacro %}


{# One sentence for a minister. `concat` leaves out a clause whose figure is null. #}
{% macro realism_statement() -%}
    concat(
        'Growth of ', {{ per_cent_text('average_growth_pct') }},
        if(years > 1, ' a year', ''), ' in ',
        if(years < to_year - from_year + 1, years || ' of the years ', ''), {{ year_span('from_year', 'to_year') }},
        coalesce(
            ' is ' || verdict || ': the chance of at least that is ' || {{ chance_text('probability_at_least_pct') }},
            ' can''t be given a chance on these data'
        ),
        if(adjusted_growth_pct is null, ', and our forecast of ', ', and the model''s unadjusted forecast of '),
        {{ per_cent_text('headline_growth_pct') }},
        ' (the IMF''s is ' || {{ per_cent_text('spans.imf_growth_pct') }} || ')',
        ' would leave GDP ',
        if(
            abs(gdp_shortfall_pct) < 0.05,
            'on',
            {{ per_cent_text('abs(gdp_shortfall_pct)') }} || if(gdp_shortfall_pct > 0, ' below', ' above')
        ),
        ' this path in ', to_year, '.'
    )
{%- endmacro %}

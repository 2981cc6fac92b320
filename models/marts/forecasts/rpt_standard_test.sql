-- One row per method, outcome source and period: five-year real GDP growth from origins 1999-2018,
-- on the cases that the IMF forecast too.
with forecasts as (
    select * from {{ ref('int_forecasts') }}
    where measure = 'real_gdp' and origin_year between 1999 and 2018 and target_year = origin_year + 5
),

{% for publisher in ['wdi', 'weo'] -%}
{{ publisher }}_levels as (
    select * from {{ ref('int_publishers_gdp_levels') }}
    where source = '{{ publisher }}'
),

{% endfor -%}
errors as (
    select
        *,
        'pwt' as outcomes
    from ({{ with_outcomes('forecasts') }})
    {%- for publisher in ['wdi', 'weo'] %}
    union all
    select
        *,
        '{{ publisher }}' as outcomes
    from ({{ with_outcomes('forecasts', publisher ~ '_levels') }})
    {%- endfor %}
),

paired as (
    select
        *,
        any_value(average_error_pp) filter (where method = 'imf_weo')
            over (partition by outcomes, country_code, origin_year) as imf_error_pp,
        unnest(['1999-2018', if(origin_year < 2009, '1999-2008', '2009-2018')]) as origins
    from errors
)

select
    method,
    outcomes,
    origins,
    count(*) as cases,
    avg(average_error_pp) as bias_pp,
    avg(abs(average_error_pp)) as mae_pp,
    {{ mae_ratio('average_error_pp', 'imf_error_pp') }} as mae_ratio_to_imf,
    sqrt({{ mae_ratio('average_error_pp ** 2', 'imf_error_pp ** 2') }}) as rmse_ratio_to_imf,
    median(abs(average_error_pp)) / nullif(median(abs(imf_error_pp)), 0) as median_ae_ratio_to_imf
from paired
where imf_error_pp is not null
group by all
order by all

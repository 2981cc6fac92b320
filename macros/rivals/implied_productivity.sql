{#
    The productivity growth that each path needs, and that the model needs, with the baseline's investment
    rate, schooling and labour force. `given` has the paths' years, and `spans` a row for each path, with its to_year.
#}
{% macro implied_productivity(given, spans, mart) %}
{%- set keys = ['forecaster', 'published', 'country_code'] -%}
with inputs as (
    select
        spans.forecaster,
        spans.published,
        baseline.* exclude (log_growth_pct, growth_pct),
        is_model,
        {{ as_log_points('coalesce(if(is_model, null, given.growth_pct), model.model_growth_pct)') }} as log_growth_pct,
        given.growth_pct is not null as is_given
    from {{ spans }} as spans
    inner join {{ mart('fct_baseline_paths') }} as baseline using (country_code)
    inner join {{ mart('rpt_outlook') }} as model using (country_code, year)
    cross join (values (true), (false)) as paths (is_model)
    left join {{ given }} as given using ({{ keys | join(', ') }}, year)
    where year <= spans.to_year
),

past as ({{ past_productivity(mart('fct_growth_decomposition')) }})

select
    {{ keys | join(', ') }},
    avg(from_tfp_pp) filter (where not is_model) as implied_tfp_pp,
    avg(from_tfp_pp) filter (where is_model) as baseline_tfp_pp,
    past_tfp_pp,
    past_mean_tfp_pp
from ({{ split_growth('inputs', keys + ['is_model']) }})
left join past using (country_code)
where is_given
group by all
{% endmacro %}

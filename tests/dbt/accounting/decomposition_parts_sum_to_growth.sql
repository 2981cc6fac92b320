{%- for table in [
    ref('fct_growth_decomposition'),
    ref('fct_growth_decomposition_periods'),
    ref('rpt_growth_decomposition_groups'),
] %}
{{ 'union all' if not loop.first }}
select
    gdp_per_capita_log_growth_pct,
    capital_deepening_pp + tfp_pp + human_capital_pp + employment_pp as sum_of_parts
from {{ table }}
where
    not coalesce(abs(sum_of_parts - gdp_per_capita_log_growth_pct) < 1e-9, false)
    or abs(employment_rate_pp + demographics_pp - employment_pp) >= 1e-9
{%- endfor %}

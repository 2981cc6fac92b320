-- Which method has forecast five-year growth best? Methods cover different cases, so the ratios,
-- which are taken on shared cases, are the fair comparison.
select
    methods.label,
    accuracy.cases,
    accuracy.bias_pp,
    accuracy.mae_pp,
    accuracy.mae_ratio_to_last_growth,
    accuracy.mae_ratio_to_imf,
    accuracy.mae_ratio_lower,
    accuracy.mae_ratio_upper
from {{ ref('rpt_accuracy') }} as accuracy
inner join {{ ref('dim_methods') }} as methods using (method)
where accuracy.measure = 'real_gdp' and accuracy.sample = 'world' and accuracy.horizon_years = 5
order by accuracy.mae_ratio_to_last_growth

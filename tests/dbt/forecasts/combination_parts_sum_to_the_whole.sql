-- Weights sum to one, and the reasons to our gap to the IMF.
-- Planted fault: update fct_member_weights set weight = 1.01 * weight where country_code = 'KEN'
-- Planted fault: update rpt_outlook_reasons set change_pp = 0 where country_code = 'KEN'
select
    method,
    country_code
from {{ ref('fct_member_weights') }}
group by method, country_code, origin_year, target_year
having abs(sum(weight) - 1) > 1e-9
union all
select
    summary.method,
    country_code
from {{ ref('rpt_outlook_summary') }} as summary
left join {{ ref('rpt_outlook_reasons') }} as reasons using (country_code)
group by summary.method, country_code
having
    abs(coalesce(sum(reasons.change_pp), 0) - any_value(five_year_growth_pct - imf_five_year_growth_pct)) > 1e-7

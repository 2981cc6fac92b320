-- Which economies should grow fastest over the next five years, and how sure is that?
select
    countries.country_name,
    outlook.origin_year,
    outlook.past_five_year_growth_pct,
    outlook.five_year_growth_pct,
    outlook.lower_80_pct,
    outlook.upper_80_pct
from {{ ref('rpt_outlook_summary') }} as outlook
inner join {{ ref('dim_countries') }} as countries using (country_code)
order by outlook.five_year_growth_pct desc
limit 20

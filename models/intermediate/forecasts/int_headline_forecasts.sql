-- One row per economy and target year: the best combination at its live origin, with bands.
select
    cases.method,
    cases.country_code,
    cases.origin_year,
    cases.origin_year + horizon_years as target_year,
    horizon_years,
    cases.growth_pct,
    cases.average_growth_pct,
    cases.imf_average_growth_pct,
    widths.* exclude (method, country_code, origin_year, horizon_years)
from {{ ref('int_combined_cases') }} as cases
inner join {{ ref('int_origins') }} as origins using (country_code, origin_year)
left join {{ ref('int_interval_widths') }} as widths using (method, country_code, origin_year, horizon_years)
where origins.is_live
qualify rank() over (partition by cases.country_code order by cases.method = 'combined' desc) = 1

-- One row per group and member with an outlook: its size, its next five years, and its next income class.
with years as (
    select
        group_name,
        parts.country_code,
        year,
        summaries.origin_year as group_origin_year,
        parts.weight_pct,
        parts.contribution_pp,
        totals.growth_pct
    from {{ ref('rpt_group_contributions') }} as parts
    inner join {{ ref('rpt_group_outlook') }} as totals using (group_name, year)
    inner join {{ ref('rpt_group_outlook_summary') }} as summaries using (group_name)
    where year between summaries.origin_year + 1 and summaries.origin_year + 5
),

parts as (
    select
        group_name,
        country_code,
        group_origin_year,
        arg_min(weight_pct, year) as gdp_share_pct,
        {{ part_of_average_pp('years.contribution_pp', 'growth_pct') }} as contribution_pp
    from years
    group by group_name, country_code, group_origin_year
)

select
    parts.group_name,
    country_code,
    countries.country_name,
    parts.gdp_share_pct,
    parts.contribution_pp,
    own.origin_year,
    own.origin_year != parts.group_origin_year as covers_other_years,
    own.five_year_growth_pct,
    own.lower_80_pct,
    own.upper_80_pct,
    own.imf_five_year_growth_pct,
    own.five_year_growth_pct - own.imf_five_year_growth_pct as gap_to_imf_pp,
    own.is_adjusted,
    classes.* exclude (country_code)
from parts
inner join {{ ref('dim_countries') }} as countries using (country_code)
inner join {{ ref('rpt_outlook_summary') }} as own using (country_code)
left join {{ ref('int_income_classes') }} as classes using (country_code)
order by parts.group_name asc, parts.gdp_share_pct desc

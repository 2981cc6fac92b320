-- One row per economy with an outlook and poverty line: the last survey, or why none can be carried forward.
with levels as (
    select * from {{ ref('int_outlook_levels') }}
),

surveys as (
    select * from {{ ref('fct_poverty_surveys') }}
),

last_surveys as (
    select * from surveys
    qualify year = max(year) over (partition by country_code, line_usd)
),

origins as (
    select * from levels
    qualify year = origin_year and bool_or(kind = 'forecast') over (partition by country_code)
),

poverty_lines as (
    select distinct
        line_usd,
        ppp_year
    from surveys
)

select
    origins.country_code,
    poverty_lines.line_usd,
    poverty_lines.ppp_year,
    origins.origin_year,
    survey.year as survey_year,
    survey.headcount_pct as survey_headcount_pct,
    survey.gini_pct,
    if(
        survey.year <= origins.origin_year,
        100 * (origins.real_gdp_per_capita_usd / at_survey.real_gdp_per_capita_usd - 1),
        null
    ) as income_change_pct,
    case
        when survey.year is null then 'no_survey'
        when origins.origin_year - survey.year > {{ oldest_survey_years() }} then 'old_survey'
        when survey.gini_pct is null then 'no_gini'
        when at_survey.real_gdp_per_capita_usd is null then 'no_income'
        when income_change_pct < -{{ largest_income_fall_pct() }} then 'income_collapsed'
    end as reason
from origins
cross join poverty_lines
left join last_surveys as survey
    on origins.country_code = survey.country_code and poverty_lines.line_usd = survey.line_usd
left join levels as at_survey on survey.country_code = at_survey.country_code and survey.year = at_survey.year

-- One row per group, weighting and year, over the economies that both methods cover.
select
    country_group,
    weightings.weighting,
    year,
    count(*)::integer as economies
    {%- for column in ['patternsync_pct', 'baseline_pct', 'paper_trends_pct', 'difference_pp', 'supply_trends_pct'] %},
    weighted_avg({{ column }}, if(weighting = 'gdp', last_year_gdp_musd, 1)) as {{ column }}
    {%- endfor %}
from {{ ref('rpt_projection_comparison') }}
inner join {{ ref('int_country_groups') }} using (country_code)
cross join (values ('simple'), ('gdp')) as weightings (weighting)
group by country_group, weighting, year
-- Economies' projections start in different years, so a year that lacks over a tenth of the group is left out.
qualify economies >= 0.9 * max(economies) over (partition by country_group, weighting)

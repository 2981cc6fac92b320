-- One row per group, period and way of averaging over economies.
select
    country_groups.country_group,
    periods.period,
    weightings.weighting,
    count(*) as economies,
    {{ mean_contributions("if(weightings.weighting = 'simple', 1, periods.mean_gdp_ppp_musd)") }}
from {{ ref('fct_growth_decomposition_periods') }} as periods
inner join {{ ref('int_country_groups') }} as country_groups using (country_code)
cross join (values ('simple'), ('gdp')) as weightings (weighting)
group by all
order by all

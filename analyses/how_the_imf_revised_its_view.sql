-- How has the IMF's view of China's growth five years ahead changed, and what came about?
select
    vintages.edition,
    vintages.year,
    vintages.value as forecast_pct,
    outcomes.real_gdp_growth_pct as outcome_pct
from {{ ref('fct_weo_vintages') }} as vintages
left join {{ ref('fct_country_years') }} as outcomes using (country_code, year)
where
    vintages.country_code = 'CHN'
    and vintages.indicator = 'NGDP_RPCH'
    and vintages.season = 'spring'
    and vintages.year = vintages.edition_year + 5
order by vintages.edition

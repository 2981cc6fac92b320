-- One row per reading, economy and year from 2030 to 2040: what its analogues of 2019 did that much later.
select
    growth.reading,
    matches.country_code,
    matches.origin_year + growth.year - matches.analogue_end_year as target_year,
    avg(growth.growth_pct) as mean_pct,
    median(growth.growth_pct) as median_pct,
    quantile_cont(growth.growth_pct, 0.75) as p75_pct,
    quantile_cont(growth.growth_pct, 0.8) as p80_pct
from {{ ref('int_paper_analogue_matches') }} as matches
inner join {{ ref('int_paper_growth') }} as growth on matches.analogue_country_code = growth.country_code
where target_year between 2030 and 2040
group by all
-- PatternSync gives no figure from fewer analogues.
having count(*) >= 20

-- One row per scoreboard sample, economy and origin in it. The standard test starts in 1999. Few of its
-- origins have outcomes past year 15, so for those horizons the earlier origins count too.
with origins as (
    select
        country_code,
        origin_year,
        if(origin_year >= 1999, 1, 16) as first_horizon
    from {{ ref('int_origins') }}
)

select
    country_groups.country_group as sample,
    origins.*
from origins
inner join {{ ref('int_country_groups') }} as country_groups using (country_code)
where country_groups.country_group not like 'asia_pacific_%'
union all
select
    regimes.regime as sample,
    origins.*
from origins
inner join {{ ref('fct_predictability') }} as regimes
    on origins.country_code = regimes.country_code and origins.origin_year = regimes.year
where regimes.regime is not null
union all
select
    'largest_20' as sample,
    origins.*
from origins
inner join {{ ref('int_country_years') }} as panel
    on origins.country_code = panel.country_code and origins.origin_year = panel.year
qualify rank() over (partition by origins.origin_year order by panel.real_gdp_musd desc) <= 20
union all
select
    case
        when origin_year < 1999 then 'origins_before_1999'
        when origin_year < 2009 then 'origins_1999_2008'
        else 'origins_from_2009'
    end as sample,
    * replace (1 as first_horizon)
from origins

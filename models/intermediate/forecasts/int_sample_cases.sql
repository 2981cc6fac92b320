-- One row per scoreboard sample, economy and origin in it. The standard test starts in 1999.
with origins as (
    select
        country_code,
        origin_year
    from {{ ref('int_origins') }}
),

standard as (
    select * from origins
    where origin_year >= 1999
)

select
    country_groups.country_group as sample,
    standard.*
from standard
inner join {{ ref('int_country_groups') }} as country_groups using (country_code)
where country_groups.country_group not like 'asia_pacific_%'
union all
select
    regimes.regime as sample,
    standard.*
from standard
inner join {{ ref('fct_predictability') }} as regimes
    on standard.country_code = regimes.country_code and standard.origin_year = regimes.year
where regimes.regime is not null
union all
select
    'largest_20' as sample,
    standard.*
from standard
inner join {{ ref('int_country_years') }} as panel
    on standard.country_code = panel.country_code and standard.origin_year = panel.year
qualify rank() over (partition by standard.origin_year order by panel.real_gdp_musd desc) <= 20
union all
select
    case
        when origin_year < 1999 then 'origins_before_1999'
        when origin_year < 2009 then 'origins_1999_2008'
        else 'origins_from_2009'
    end as sample,
    *
from origins

-- One row per built-in group and member. The broad ones are the world, and its split into the IMF's
-- three income groups and five regions.
with listed as (
    select
        group_name,
        short_name,
        group_kind,
        false as is_broad,
        unnest(string_split(members, ' ')) as country_code
    from {{ ref('listed_groups') }}
),

-- A user's provinces have no region, and would count their country twice.
economies as (
    select
        countries.*,
        imf_group != 'unclassified' or live_origin_year is not null as is_tracked,
        imf_group in ('EMMIE', 'LIDC') as is_developing,
        south_asia.country_code is not null as is_south_asia
    from {{ ref('int_countries') }} as countries
    left join listed as south_asia
        on countries.country_code = south_asia.country_code and south_asia.group_name = 'South Asia'
    where region != 'Other'
),

rules as (
    select
        country_code,
        is_tracked,
        unnest([
            ('World', null, 'world', true, true),
            ('Advanced economies', 'AE', 'income', true, imf_group = 'AE'),
            ('Emerging market and middle-income economies', 'EMMIE', 'income', true, imf_group = 'EMMIE'),
            ('Low-income developing countries', 'LIDC', 'income', true, imf_group = 'LIDC'),
            ('Emerging market and developing economies', 'EMDE', 'income', false, is_developing),
            (region, if(region = 'Sub-Saharan Africa', 'SSA', null), 'region', true, true),
            ('Emerging and developing Asia', 'Developing Asia', 'region', false, is_asia_pacific and is_developing),
            ('Emerging and developing Europe', 'Emerging Europe', 'region', false, region = 'Europe' and is_developing),
            ('East Asia and Pacific', 'EAP', 'region', false, is_asia_pacific and not is_south_asia),
            (
                'Latin America and the Caribbean', 'Latin America', 'region', false,
                region = 'Western Hemisphere' and imf_group != 'AE' and country_code != 'BMU'
            ),
            (
                'Africa', null, 'region', false,
                region = 'Sub-Saharan Africa'
                or country_code in ('DJI', 'DZA', 'EGY', 'LBY', 'MAR', 'MRT', 'SDN', 'SOM', 'TUN')
            )
        ]::struct(group_name text, short_name text, group_kind text, is_broad bool, is_member bool)[]) as rule
    from economies
)

select * from listed
union all
select
    rule.group_name,
    rule.short_name,
    rule.group_kind,
    rule.is_broad,
    country_code
from rules
-- Places that neither the IMF nor our data cover belong to the world alone.
where rule.is_member and (is_tracked or rule.group_kind = 'world')

-- One row per protocol, measure, sector, economy and origin, with the quartile of the sector's
-- share of GDP at the origin.
with sectors as (
    select * from (
        values
        ('NV.AGR.TOTL.ZS', 'agriculture'),
        ('NV.IND.TOTL.ZS', 'industry'),
        ('NV.IND.MANF.ZS', 'manufacturing'),
        ('NV.SRV.TOTL.ZS', 'services'),
        ('NY.GDP.TOTL.RT.ZS', 'resource rents'),
        ('NE.EXP.GNFS.ZS', 'exports')
    ) as named (indicator, sector)
)

select
    cases.*,
    sectors.sector,
    shares.value as share_pct,
    (ntile(4) over (
        partition by cases.protocol, cases.measure, sectors.sector
        order by shares.value, cases.country_code, cases.origin_year
    ))::integer as quartile
from {{ ref('int_sps_cases') }} as cases
inner join {{ ref('int_indicators') }} as shares
    on cases.country_code = shares.country_code and cases.origin_year = shares.year
inner join sectors on shares.indicator = sectors.indicator
where cases.method = 'sps' and shares.source = 'wdi'

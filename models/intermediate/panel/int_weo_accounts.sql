-- One row per economy and year: its national and fiscal accounts in the newest WEO edition that has them.
with editions as (
    select
        country_code,
        max(edition) as edition
    from {{ ref('fct_weo_vintages') }}
    where indicator = 'NGDP'
    group by country_code
),

subjects as (
    select
        country_code,
        year,
        edition_year,
        -- A currency reform can round old figures to zero.
        any_value(nullif(value, 0)) filter (where indicator = 'NGDP') as lcu_bn,
        any_value(nullif(value, 0)) filter (where indicator = 'NGDP_R') as real_lcu_bn,
        any_value(nullif(value, 0)) filter (where indicator = 'NGDPD') as usd_bn,
        any_value(value) filter (where indicator = 'NGDP_D' and value >= 1) as deflator,
        any_value(value) filter (where indicator = 'NGDP_RPCH') as growth_pct,
        any_value(value) filter (where indicator = 'GGXWDG_NGDP') as debt_pct,
        any_value(value) filter (where indicator = 'GGXCNL_NGDP') as overall_balance_pct,
        any_value(value) filter (where indicator = 'GGXONLB_NGDP') as primary_balance_pct,
        any_value(value) filter (where indicator = 'BCA_NGDPD') as current_account_pct
    from {{ ref('fct_weo_vintages') }}
    inner join editions using (country_code, edition)
    group by all
    having coalesce(lcu_bn, usd_bn) is not null
)

select
    * exclude (deflator) replace (coalesce(real_lcu_bn, 100 * lcu_bn / deflator) as real_lcu_bn),
    -- Figures up to this year stay as the IMF published them. Later ones follow the outlook's growth.
    max(year) filter (where year < edition_year - 1 and lcu_bn is not null)
        over (partition by country_code) as settled_year,
    lcu_bn / {{ year_before('lcu_bn') }} as nominal_rise,
    -- The published deflator is rounded, so only this ratio leads back exactly to the IMF's nominal GDP.
    100 * coalesce(
        if(year > settled_year, nominal_rise / (1 + growth_pct / 100), null), deflator / {{ year_before('deflator') }}
    ) - 100 as deflator_growth_pct,
    lcu_bn / usd_bn as lcu_per_usd
from subjects

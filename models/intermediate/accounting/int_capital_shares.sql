-- One row per basis, economy and origin: capital's share of income, from the years up to the origin.
with own as (
    select
        'current' as basis,
        country_code,
        year,
        value as labour_share_pct
    from {{ ref('int_own_figures') }}
    where indicator = 'labour_share_pct'
),

means as (
    select
        basis,
        country_code,
        year as origin_year,
        count(own.labour_share_pct) over so_far > 0 as has_own_figures,
        avg(coalesce(own.labour_share_pct, ilo.labour_share_pct)) over so_far as ilo_share_pct,
        avg(panels.labour_share_pct) over so_far as pwt_share_pct
    from {{ ref('int_panels') }} as panels
    left join {{ ref('int_labour_shares') }} as ilo using (country_code, year)
    left join own using (basis, country_code, year)
    window so_far as (partition by basis, country_code order by year)
),

chosen as (
    select
        *,
        coalesce(ilo_share_pct, pwt_share_pct, world_median) as labour_share_pct
    from means
    inner join (
        {{ world_median('means', 'coalesce(ilo_share_pct, pwt_share_pct)', 'origin_year', 'basis') }}
    ) using (basis, origin_year)
)

select
    basis,
    country_code,
    origin_year,
    round(least(greatest(1 - labour_share_pct / 100, 0.2), 0.7), 12) as capital_share,
    case
        when has_own_figures then 'own_figures'
        when ilo_share_pct is not null then 'ilo'
        when pwt_share_pct is not null then 'pwt'
        else 'median'
    end as capital_share_source
from chosen
where labour_share_pct is not null

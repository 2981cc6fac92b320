{# One row per economy and origin of `panel`: capital's share of income, from the years up to the origin. It is one
   minus labour's mean share. That share comes from the ILO, or else the panel, or else the world's median. #}
{% macro capital_shares(panel) -%}
    with means as (
        select
            country_code,
            year as origin_year,
            avg(ilo.labour_share_pct) over so_far as ilo_share_pct,
            avg(panel.labour_share_pct) over so_far as pwt_share_pct
        from {{ panel }} as panel
        left join {{ ref('int_labour_shares') }} as ilo using (country_code, year)
        window so_far as (partition by country_code order by year)
    ),

    chosen as (
        select *, coalesce(ilo_share_pct, pwt_share_pct, world_median) as labour_share_pct
        from means
        inner join ({{ world_median('means', 'coalesce(ilo_share_pct, pwt_share_pct)', 'origin_year') }})
            using (origin_year)
    )

    select
        country_code,
        origin_year,
        round(1 - labour_share_pct / 100, 12) as measured_capital_share,
        {{ clip('measured_capital_share', 0.2, 0.7) }} as capital_share,
        case
            when ilo_share_pct is not null then 'ilo'
            when pwt_share_pct is not null then 'pwt'
            else 'median'
        end as capital_share_source
    from chosen
    where labour_share_pct is not null
{%- endmacro %}

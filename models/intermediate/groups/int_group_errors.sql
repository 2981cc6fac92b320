-- One row per group, past origin and horizon: our error for its total GDP, and the IMF's. The broad
-- groups appear again, to be scored together.
{%- set paths = {'ours': 'average_growth_pct', 'imf': 'imf_average_growth_pct', 'outcome': 'average_outcome_pct'} %}
with totals as (
    select
        group_name,
        members.is_broad,
        members.is_replaced,
        origin_year,
        horizon_years,
        count(*) as economies
        {%- for name, column in paths.items() %},
        {{ compound_growth_pct(
            'sum(real_gdp_musd)', 'sum(real_gdp_musd * pow(1 + ' ~ column ~ ' / 100, horizon_years))', 'horizon_years'
        ) }} as {{ name }}_pct
        {%- endfor %}
    from {{ ref('int_group_cases') }}
    inner join {{ ref('int_groups') }} as members using (country_code)
    group by group_name, members.is_broad, members.is_replaced, origin_year, horizon_years
),

cases as (
    select
        unnest([if(is_replaced, null, group_name), if(is_broad, 'World, regions and income groups', null)])
            as scored_as,
        group_name,
        origin_year,
        horizon_years,
        economies,
        ours_pct - outcome_pct as error_pp,
        imf_pct - outcome_pct as imf_error_pp,
        widths.half_width_80_pp
    from totals
    inner join {{ ref('int_group_widths') }} as widths using (group_name, origin_year, horizon_years)
)

select * from cases
where scored_as is not null

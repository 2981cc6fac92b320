-- One row per economy with capital data: what sets the return to investment, and where the data were overruled.
{%- set lowest_ratio, highest_ratio = 1.5, 7 %}
with own_ratios as (
    select
        country_code,
        arg_max(value, year) as own_ratio
    from {{ ref('int_own_figures') }}
    where indicator = 'capital_output_ratio'
    group by all
),

-- PWT values capital at international prices. The ratio of its investment rate to the official one converts that to
-- national prices.
ratios as (
    select
        country_code,
        origin_year,
        usual_official_investment_pct is not null as has_official_investment,
        1 / origin_output_capital_ratio / coalesce(implied_over_official, 1) as measured_capital_output_ratio,
        coalesce(own_ratio, {{ clip('measured_capital_output_ratio', lowest_ratio, highest_ratio) }})
            as capital_output_ratio,
        own_ratio is null and capital_output_ratio != measured_capital_output_ratio as is_capital_output_ratio_bounded,
        own_ratio
    from {{ ref('int_projection_runs') }}
    left join own_ratios using (country_code)
    where run = 'live'
)

select
    country_code,
    capital_share,
    measured_capital_share,
    capital_share_source,
    capital_share != measured_capital_share as is_capital_share_bounded,
    capital_output_ratio,
    measured_capital_output_ratio,
    is_capital_output_ratio_bounded,
    has_official_investment,
    100 * capital_share / capital_output_ratio as gross_return_pct,
    own_ratio is not null as is_capital_output_ratio_own
from ratios
inner join {{ ref('int_capital_shares') }} using (country_code, origin_year)
order by country_code

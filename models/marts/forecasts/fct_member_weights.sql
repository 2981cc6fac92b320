-- One row per combination, economy, target year and member, at the live origin and the one before.
with terms as (
    select terms.*
    from {{ ref('int_combination_terms') }} as terms
    inner join {{ ref('dim_countries') }} as countries using (country_code)
    where terms.origin_year >= countries.live_origin_year - 1
),

weights as (
    unpivot terms on combined, combined_history into name method value weight
)

select
    method,
    country_code,
    origin_year,
    origin_year + horizon_years as target_year,
    member,
    weight,
    log_growth as member_log_growth_pct
from weights
order by all

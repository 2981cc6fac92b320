-- One row per own figure: whether the panel took it.
select
    own.*,
    years.year is not null as is_applied,
    case
        when is_applied then null
        when not coalesce(countries.has_pwt_data, false) then 'The Penn World Table does not cover this economy.'
        when own.year < countries.first_year then 'The panel starts in ' || countries.first_year || '.'
        else
            'The panel ends in ' || countries.live_origin_year || '. It runs at most three years past the Penn '
            || 'World Table, and needs real GDP growth for each of them.'
    end as reason
from {{ ref('int_own_figures') }} as own
left join {{ ref('int_panel_years') }} as years using (country_code, year)
left join {{ ref('dim_countries') }} as countries using (country_code)
order by all

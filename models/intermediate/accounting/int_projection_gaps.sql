-- One row per economy with no live projection.
select
    country_code,
    'production_function' as method,
    case
        when not has_pwt_data then 'The Penn World Table in use does not cover it.'
        else 'The Penn World Table in use has no capital stock for it in its last six years of data.'
    end as reason
from {{ ref('int_countries') }}
where
    country_code not in (
        select runs.country_code from {{ ref('int_projection_runs') }} as runs
        where runs.run = 'live'
    )

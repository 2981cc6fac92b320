-- Which kinds of condition raise or lower the trees' prediction for Indonesia?
-- These are associations, not causes.
with latest as (
    select * from {{ ref('fct_driver_contributions') }}
    where country_code = 'IDN'
    qualify year = max(year) over ()
)

select
    category,
    sum(contribution_pp) as total_pp,
    arg_max(label, abs(contribution_pp)) as largest_predictor
from latest
group by category
order by total_pp desc

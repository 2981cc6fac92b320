-- One row per group, member and year: the member's part of the group's growth.
select
    group_name,
    country_code,
    year,
    100 * members.weight as weight_pct,
    members.growth_pct,
    members.weight * members.growth_pct as contribution_pp
from {{ ref('int_group_member_years') }} as members
semi join {{ ref('rpt_group_outlook') }} using (group_name, year)
order by group_name, country_code, year

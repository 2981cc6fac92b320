-- One row per group and year.
{{ config(post_hook='{{ create_group_outlook() }}') }}
select * from ({{ group_years(ref('dim_groups'), ref('rpt_outlook'), ref('fct_outlook_draws')) }})
order by group_name, year

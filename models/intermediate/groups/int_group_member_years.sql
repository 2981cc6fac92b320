-- One row per group, member and year, with the member's weights.
{{ config(materialized='view') }}
{{ member_years(ref('dim_groups'), ref('int_outlook_levels')) }}

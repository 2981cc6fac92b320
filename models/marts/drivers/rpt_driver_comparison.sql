-- One row per group, five-year window and factor.
{{ driver_comparison(
    'world',
    ref('fct_driver_contributions'),
    ref('fct_growth_decomposition'),
    ref('int_country_years'),
    ref('int_country_groups')
) }}

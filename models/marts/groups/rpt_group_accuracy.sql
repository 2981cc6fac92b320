-- One row per group and horizon: forecasts of its total GDP against the IMF's, and how its band held.
select
    scored_as as group_name,
    horizon_years,
    count(*) as cases,
    avg(errors.error_pp) as bias_pp,
    avg(abs(errors.error_pp)) as mae_pp,
    tests.mae_ratio as mae_ratio_to_imf,
    100 * avg((abs(errors.error_pp) <= errors.half_width_80_pp)::integer) as coverage_80_pct,
    2 * avg(errors.half_width_80_pp) as mean_width_pp,
    tests.mae_ratio_lower,
    tests.mae_ratio_upper,
    tests.p_value as imf_test_p_value,
    min(errors.origin_year) as first_origin_year,
    max(errors.origin_year) as last_origin_year,
    least(
        (max(errors.origin_year) - min(errors.origin_year)) // horizon_years + 1, count(distinct errors.origin_year)
    )::integer as separate_periods,
    max(errors.economies)::integer as economies
from {{ ref('int_group_errors') }} as errors
inner join {{ ref('int_group_tests') }} as tests using (scored_as, horizon_years)
group by scored_as, horizon_years, tests.mae_ratio, tests.mae_ratio_lower, tests.mae_ratio_upper, tests.p_value
order by all

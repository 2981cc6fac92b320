-- One row per forecaster and horizon: its errors beside ours, on the same cases.
with scores as (
    select
        forecaster,
        horizon_years,
        count(*) as cases,
        count(distinct country_code) as economies,
        avg(average_error_pp) as bias_pp,
        avg(our_average_error_pp) as our_bias_pp,
        avg(abs(average_error_pp)) as mae_pp,
        avg(abs(our_average_error_pp)) as our_mae_pp
    from {{ ref('fct_rival_errors') }}
    group by all
)

-- The test gives our error minus theirs. This table gives theirs minus ours.
select
    scores.*,
    -tests.mae_gap_pp as mae_gap_pp,
    -tests.mae_gap_upper_pp as mae_gap_lower_pp,
    -tests.mae_gap_lower_pp as mae_gap_upper_pp,
    tests.p_value
from scores
inner join {{ ref('int_rival_tests') }} as tests using (forecaster, horizon_years)
order by all

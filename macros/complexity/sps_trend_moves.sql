{# The moves in `cases`, plus the trend terms. The terms come from a least-squares fit of `shortfall` on `recent` and
   `earlier`, without a constant. Each case's fit uses the cases that end by its `fitted_to_year`. #}
{% macro sps_trend_moves(cases) %}
    with sums_by_target_year as (
        select
            measure,
            horizon_years,
            origin_year + horizon_years as target_year,
            sum(count(*)) over known as case_count,
            sum(sum(recent * recent)) over known as recent_square,
            sum(sum(earlier * earlier)) over known as earlier_square,
            sum(sum(recent * earlier)) over known as cross_product,
            sum(sum(recent * shortfall)) over known as recent_shortfall,
            sum(sum(earlier * shortfall)) over known as earlier_shortfall
        from {{ cases }}
        where shortfall is not null
        group by measure, horizon_years, origin_year
        window known as (partition by measure, horizon_years order by origin_year)
    ),

    fits as (
        select
            measure,
            horizon_years,
            target_year,
            recent_square * earlier_square - pow(cross_product, 2) as determinant,
            (earlier_square * recent_shortfall - cross_product * earlier_shortfall)
            / determinant as recent_weight,
            (recent_square * earlier_shortfall - cross_product * recent_shortfall)
            / determinant as earlier_weight
        from sums_by_target_year
        where case_count >= 30 and determinant > 1e-9 * recent_square * earlier_square
    )

    select
        cases.measure,
        cases.country_code,
        cases.origin_year,
        cases.horizon_years,
        cases.income_change + fits.recent_weight * cases.recent
        + fits.earlier_weight * cases.earlier as income_change
    from {{ cases }} as cases
    asof inner join fits
        on
            cases.measure = fits.measure
            and cases.horizon_years = fits.horizon_years
            and cases.fitted_to_year >= fits.target_year
{% endmacro %}

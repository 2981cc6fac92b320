{#
    One row per measure and year: the line in the plane with the least GDP-weighted sum of squared
    perpendicular distances, which is the first principal axis.
#}
{% macro income_on_fitness() %}
    with weighted_states as (
        select
            points.*,
            exp(points.log_income) * panel.population_millions as gdp
        from {{ ref('int_sps_states') }} as points
        inner join {{ ref('int_country_years') }} as panel using (country_code, year)
        where
            panel.population_millions is not null
            -- A state on the floor has no measured fitness.
            and points.log_fitness > {{ sps_log_fitness_floor() }}
    ),

    moments as (
        select
            measure,
            year,
            count(*)::integer as economy_count,
            weighted_avg(log_fitness, gdp) as mean_fitness,
            weighted_avg(log_income, gdp) as mean_income,
            weighted_avg(pow(log_fitness, 2), gdp) - pow(mean_fitness, 2) as fitness_variance,
            weighted_avg(pow(log_income, 2), gdp) - pow(mean_income, 2) as income_variance,
            weighted_avg(log_fitness * log_income, gdp) - mean_fitness * mean_income as covariance,
            tan(atan2(2 * covariance, fitness_variance - income_variance) / 2) as slope,
            max(source_note) as source_note
        from weighted_states
        group by measure, year
    )

    select
        measure,
        year,
        round(slope, 9) as slope,
        round(mean_income - moments.slope * mean_fitness, 9) as intercept,
        round(covariance / sqrt(fitness_variance * income_variance), 9) as correlation,
        economy_count,
        source_note
    from moments
    where economy_count >= 3 and fitness_variance * income_variance > 0
{% endmacro %}

{# The rows of `panel` that have a capital stock and follow such a year, with each input's log growth. #}
{% macro input_growth(panel) -%}
    select
        *,
        100 * ln(real_gdp_musd / lag(real_gdp_musd) over years) as output_growth,
        100 * ln(capital_stock_musd / lag(capital_stock_musd) over years) as capital_growth,
        100 * ln(population_millions / lag(population_millions) over years) as population_growth,
        100 * ln(employment_millions / lag(employment_millions) over years) as employment_growth,
        100 * ln(human_capital_index / lag(human_capital_index) over years) as schooling_growth,
        coalesce(employment_growth, population_growth) + coalesce(schooling_growth, 0) as effective_labour_growth,
        (100 * capital_stock_musd - (100 - depreciation_pct) * lag(capital_stock_musd) over years)
        / real_gdp_musd as implied_investment_pct
    from {{ panel }}
    where real_gdp_musd > 0 and capital_stock_musd > 0 and population_millions > 0
    window years as (partition by country_code order by year)
    qualify lag(year) over years = year - 1
{%- endmacro %}


{# The Solow residual, in log points, on the columns of `input_growth`. #}
{% macro tfp_residual(output_growth='output_growth') -%}
    {{ output_growth }} - capital_share * capital_growth - (1 - capital_share) * effective_labour_growth
{%- endmacro %}


{#
    One row per economy and origin of `shares`: each input's level, and the straight trend that the
    IMF's paper fits to it. `changes` is a result of `input_growth`.
#}
{% macro straight_trends(changes, shares) -%}
    select
        country_code,
        origin_year,
        capital_share,
        arg_max(real_gdp_musd / capital_stock_musd, year) as origin_output_capital_ratio,
        arg_max(depreciation_pct, year) as origin_depreciation_pct,
        -- The panel holds slow-moving ratios constant in extended years, which would flatten their trends.
        regr_slope(depreciation_pct, year) filter (is_trend_year and not is_extended) as depreciation_slope_pp,
        regr_slope(human_capital_index, year) filter (not is_extended)
        / arg_max(human_capital_index, year) as human_capital_slope,
        regr_slope(tfp_level, year) filter (is_trend_year) / arg_max(tfp_level, year) as tfp_slope,
        avg(implied_investment_pct) filter (is_trend_year) as mean_implied_investment_pct
    from (
        select
            *,
            year >= origin_year - 10 as is_trend_year,
            -- Labour-augmenting A, as an index.
            exp(
                sum({{ tfp_residual() }}) over (partition by country_code, origin_year order by year)
                / (1 - capital_share) / 100
            ) as tfp_level
        from {{ shares }}
        inner join {{ changes }} using (country_code)
        where year between origin_year - 19 and origin_year
    )
    group by all
    having max(year) = origin_year and count(implied_investment_pct) filter (year > origin_year - 10) >= 5
{%- endmacro %}


{# The inputs of `project_growth` that follow from `straight_trends`, `years_ahead` of the origin. #}
{% macro straight_inputs(lowest_tfp_growth_pct) -%}
    greatest(mean_implied_investment_pct, 1) as implied_investment_pct,
    {{ trend_depreciation('years_ahead') }} as depreciation_pct,
    {{ straight_line_growth('coalesce(human_capital_slope, 0)', lowest_pct=-1) }} as human_capital_growth_pct,
    {{ straight_line_growth('tfp_slope', lowest_tfp_growth_pct) }} * (1 - capital_share) as tfp_growth_pct
{%- endmacro %}


{# Depreciation after `years` of its trend. Over decades a straight line could take it to nothing. #}
{% macro trend_depreciation(years) -%}
    least(
        greatest(
            origin_depreciation_pct + coalesce(depreciation_slope_pp, 0) * {{ years }},
            origin_depreciation_pct / 2
        ),
        origin_depreciation_pct * 2
    )
{%- endmacro %}


{#
    Log growth, `years_ahead` of the origin, of a level that moves by `slope` times its origin value
    each year. A falling line reaches zero, so its rate of decline stops at `lowest_pct`.
#}
{% macro straight_line_growth(slope, lowest_pct) -%}
    100 * ln(greatest(
        1 + {{ slope }} / greatest(1 + {{ slope }} * (years_ahead - 1), 1e-9), exp({{ lowest_pct }} / 100)
    ))
{%- endmacro %}

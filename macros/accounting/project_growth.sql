{#
    The production function, which every projection, `what_if` and the targets share:

        Y = TFP · K^α · (h L)^(1−α)        K = (1 − δ) · K₋₁ + i · Y

    `project_growth` goes from TFP to growth, and `split_growth` from growth to TFP. Both read one row
    per `keys` and year, from the year after origin_year with no gap, with these columns. Growth is in
    log points; α is capital_share, i is implied_investment_pct and δ is depreciation_pct.
#}
{% macro projection_inputs() -%}
    country_code, origin_year, year, capital_share, origin_output_capital_ratio, implied_investment_pct,
    depreciation_pct, human_capital_growth_pct, labour_growth_pct, population_log_growth_pct
{%- endmacro %}


{# Adds log_growth_pct and growth_pct to `inputs`, which must also have tfp_growth_pct. Both are null without capital
   data. #}
{% macro project_growth(inputs, keys) -%}
    with recursive steps as materialized (
        select
            *,
            dense_rank() over (order by {{ keys | join(', ') }}) as path_id,
            tfp_growth_pct + (1 - capital_share) * (human_capital_growth_pct + labour_growth_pct)
                as before_capital_pp
        from {{ inputs }}
    ),

    accumulation (path_id, year, capital_factor, output_capital_ratio) as (
        select path_id, origin_year, 1::double, origin_output_capital_ratio::double
        from steps
        where year = origin_year + 1
        union all
        select
            path_id,
            year,
            {{ capital_growth_factor('surviving', 'invested', 'capital_share') }} as factor,
            output_on_old_capital * pow(factor, capital_share - 1)
        from (
            -- Each is a multiple of last year's capital.
            select
                steps.path_id,
                steps.year,
                steps.capital_share,
                accumulation.output_capital_ratio * exp(steps.before_capital_pp / 100) as output_on_old_capital,
                1 - steps.depreciation_pct / 100 as surviving,
                steps.implied_investment_pct / 100 * output_on_old_capital as invested
            from accumulation
            inner join steps on accumulation.path_id = steps.path_id and accumulation.year + 1 = steps.year
        )
    )

    select
        steps.* exclude (path_id, before_capital_pp),
        steps.before_capital_pp + 100 * steps.capital_share * ln(accumulation.capital_factor) as log_growth_pct,
        {{ as_growth_pct('log_growth_pct') }} as growth_pct
    from steps
    inner join accumulation using (path_id, year)
{%- endmacro %}


{#
    K / K₋₁. New capital adds to the same year's output, and so to investment: the factor g solves
    g = surviving + invested · g^α. Four steps of Newton's method reach machine precision.
    sqlfluff cannot parse this lambda, so the models that use it say `noqa: PRS`.
#}
{% macro capital_growth_factor(surviving, invested, alpha) -%}
    list_reduce(
        [1, 2, 3, 4],
        lambda g, step: g - (g - {{ surviving }} - {{ invested }} * pow(g, {{ alpha }}))
            / (1 - {{ alpha }} * {{ invested }} * pow(g, {{ alpha }} - 1)),
        {{ surviving }} + {{ invested }}
    )
{%- endmacro %}


{# Adds each factor's contribution to `paths`, which must also have log_growth_pct. TFP is the residual. gdp_multiple
   and capital_multiple are multiples of the origin's GDP. population_multiple is a multiple of the origin's
   population. #}
{% macro split_growth(paths, keys) -%}
    {%- set so_far = '(partition by ' ~ keys | join(', ') ~ ' order by year rows unbounded preceding)' -%}
    select
        * exclude (survival),
        100 * capital_share * ln(
            (100 - depreciation_pct) / (100 - implied_investment_pct * gdp_multiple / capital_multiple)
        ) as from_capital_pp,
        (1 - capital_share) * human_capital_growth_pct as from_human_capital_pp,
        (1 - capital_share) * labour_growth_pct as from_labour_pp,
        log_growth_pct - from_capital_pp - from_human_capital_pp - from_labour_pp as from_tfp_pp
    from (
        select
            *,
            -- Capital is what survives of the origin's, and of each year's investment.
            survival * (
                1 / origin_output_capital_ratio
                + sum(implied_investment_pct / 100 * gdp_multiple / survival) over {{ so_far }}
            ) as capital_multiple
        from (
            select
                *,
                exp(sum(log_growth_pct) over {{ so_far }} / 100) as gdp_multiple,
                exp(sum(population_log_growth_pct) over {{ so_far }} / 100) as population_multiple,
                product(1 - depreciation_pct / 100) over {{ so_far }} as survival
            from {{ paths }}
        )
    )
{%- endmacro %}


{# Moves the start of `paths` to the outlook's origin, in the form that `split_growth` reads. The paths start at the
   published origin, which is earlier if the user gave newer figures. So capital is first carried through the years
   between. #}
{% macro from_outlook_origin(paths, keys) -%}
    select
        * exclude (
            outlook_origin_year, gdp_multiple, capital_multiple, population_multiple,
            from_capital_pp, from_human_capital_pp, from_labour_pp, from_tfp_pp
        ) replace (
            outlook_origin_year as origin_year,
            coalesce(
                any_value(gdp_multiple / capital_multiple) filter (where year = outlook_origin_year)
                    over (partition by {{ keys | join(', ') }}),
                origin_output_capital_ratio
            ) as origin_output_capital_ratio
        )
    from ({{ split_growth(paths, keys) }})
    inner join (
        select country_code, origin_year as outlook_origin_year from {{ ref('int_origin_levels') }}
    ) using (country_code)
    qualify year > outlook_origin_year
{%- endmacro %}


{#
    TFP growth `years_ahead` of the origin: the share `persistence` of the gap to the pooled rate is
    left after each year. A gap of over four points is a war or a windfall, and counts as four.
#}
{% macro faded_tfp_growth(persistence=tfp_persistence()) -%}
    pooled_tfp_growth_pct
    + least(greatest(own_tfp_growth_pct - pooled_tfp_growth_pct, -4), 4) * pow({{ persistence }}, years_ahead)
{%- endmacro %}


{# The best value in rpt_tfp_fade. #}
{% macro tfp_persistence() %}{{ return(0.6) }}{% endmacro %}


{# The share of a boom or slump in investment that is left after `years`. Ending it all at once would make growth
   jump. #}
{% macro investment_gap_left(years) -%}
    pow(0.8, {{ years }})
{%- endmacro %}


{# Live paths run on to this year, so that a target may lie beyond end_year. #}
{% macro last_target_search_year() %}{{ return(2075) }}{% endmacro %}

{#
    A scenario's path. `changes` has rows of fct_baseline_paths with `keys` and each year's departure from
    them, in points: added_investment_pp, added_tfp_pp, added_human_capital_pp, added_participation_pp,
    added_population_pp and added_growth_pp. The result has the changed inputs, log_growth_pct,
    growth_pct, and the baseline's own as baseline_log_growth_pct and baseline_population_growth.
#}
{% macro depart_from_baseline(changes, keys) -%}
    with people as (
        select
            *,
            {{ clip('female_participation_pct + added_participation_pp', 0, 100) }} as new_participation_pct,
            coalesce(
                100 * ln(1 + (new_participation_pct - female_participation_pct) / 100 * women_per_worker), 0
            ) as labour_gain,
            {{ with_points_added('population_log_growth_pct', 'added_population_pp') }} as new_population_growth
        from {{ changes }}
    ),

    changed_inputs as (
        select
            * exclude (log_growth_pct, growth_pct) replace (
                {{ clip('implied_investment_pct + added_investment_pp * investment_scale', 0, 'null') }}
                    as implied_investment_pct,
                tfp_growth_pct + added_tfp_pp as tfp_growth_pct,
                human_capital_growth_pct + added_human_capital_pp as human_capital_growth_pct,
                -- Added people work as much as the rest.
                labour_growth_pct + (new_population_growth - population_log_growth_pct) + labour_gain
                - lag(labour_gain, 1, 0) over (partition by {{ keys | join(', ') }} order by year)
                    as labour_growth_pct,
                new_population_growth as population_log_growth_pct,
                new_participation_pct as female_participation_pct
            ),
            log_growth_pct as baseline_log_growth_pct,
            population_log_growth_pct as baseline_population_growth
        from people
    ),

    -- Rounded, so that a year that no lever has reached equals the baseline exactly.
    supplied as (
        select
            * exclude (log_growth_pct, growth_pct),
            baseline_log_growth_pct + coalesce(round(log_growth_pct - baseline_log_growth_pct, 11), 0)
                as supplied_growth
        from ({{ project_growth('changed_inputs', keys) }})
    )

    -- A shock changes growth in its own years alone, so the level never makes it up.
    select
        *,
        {{ with_points_added('supplied_growth', 'added_growth_pp') }} as log_growth_pct,
        {{ as_growth_pct('log_growth_pct') }} as growth_pct
    from supplied
{%- endmacro %}


{# Log growth after adding percentage points to the growth rate. No level falls to nothing. #}
{% macro with_points_added(log_growth, points) -%}
    if({{ points }} = 0, {{ log_growth }}, 100 * ln(greatest(exp({{ log_growth }} / 100) + {{ points }} / 100, 0.01)))
{%- endmacro %}


{# The share of a change in participation that is reached in `year`. The change builds up evenly, and then stays. #}
{% macro share_phased_in(year, from_year, to_year) -%}
    least(greatest(({{ year }} - {{ from_year }} + 1) / ({{ to_year }} - {{ from_year }} + 1), 0), 1)
{%- endmacro %}


{# The levers that are changes, and the column of `depart_from_baseline` that each sets. #}
{% macro change_levers() %}
    {{ return({
        'investment_change_pp': 'added_investment_pp',
        'tfp_growth_change_pp': 'added_tfp_pp',
        'human_capital_growth_change_pp': 'added_human_capital_pp',
        'female_participation_change_pp': 'added_participation_pp',
        'population_growth_change_pp': 'added_population_pp',
        'growth_change_pp': 'added_growth_pp',
    }) }}
{% endmacro %}


{# Why `lever` cannot be applied to an economy, or null. It reads an aggregate of fct_baseline_paths. #}
{% macro lever_lacks(lever) -%}
    case
        when {{ lever }} != 'growth_change_pp' and not has_capital
            then 'It has no capital data. Only `growth_change_pp` applies.'
        when {{ lever }} like 'female_participation%' and not has_participation
            then 'It has no labour force by sex. `growthcast fetch wpp ilo` downloads what there is.'
    end
{%- endmacro %}

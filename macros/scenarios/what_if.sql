{# `from what_if('KEN', investment_change_pp := 3)`. It reads marts alone, so it works in a published copy too. #}
{% macro create_what_if() %}
    {%- set ranges = run_query('select lever, lowest, highest from ' ~ ref('lever_ranges')) or [] %}
    create or replace macro main.what_if(
        country,
        {%- for lever in change_levers() %}
        {{ lever }} := 0,
        {%- endfor %}
        from_year := null,
        to_year := null,
        shock_years := null
    ) as table
    with baseline as materialized (
        select * from fct_baseline_paths
        where
            year <= last_target_year
            and country_code in ({{ economies_named('[country]', 'what_if') }})
    ),

    economy as (
        select
            count(capital_share) > 0 as has_capital,
            count(female_participation_pct) > 0 as has_participation,
            greatest(from_year::integer, min(year)) as first_set_year,
            coalesce(to_year::integer, max(year)) as last_set_year,
            -- A shock counts its years from from_year, even if the first of them have passed.
            coalesce(from_year::integer, min(year)) + shock_years::integer - 1 as last_shock_year,
            case
                when count(*) = 0
                    then concat('no outlook for ', country, '. rpt_coverage says why.')
                when first_set_year > least(last_set_year, max(year))
                    then format('from_year and to_year set no year from {} to {}.', min(year), max(year))
                when shock_years::double < 1 or shock_years::double % 1 != 0
                    then 'shock_years takes a whole number of years, 1 or more.'
                when last_shock_year < min(year)
                    then format('from_year and shock_years set no year from {} to {}.', min(year), max(year))
                {%- for lever, lowest, highest in ranges if lever in change_levers() %}
                when not coalesce({{ lever }}::double between {{ lowest }} and {{ highest }}, false)
                    then '{{ lever }} takes {{ lowest }} to {{ highest }}, where 1 is one point.'
                {%- endfor %}
            end as bad_argument
        from baseline
    ),

    checked as (
        select
            first_set_year,
            last_set_year,
            last_shock_year,
            error('what_if: ' || coalesce(
                bad_argument
                {%- for lever in change_levers() %},
                if({{ lever }} != 0, '{{ lever }} cannot be applied. ' || {{ lever_lacks("'" ~ lever ~ "'") }}, null)
                {%- endfor %}
            )) is null as is_valid
        from economy
    ),

    changes as (
        select
            baseline.*,
            {%- for lever, column in change_levers().items() %}
            {{ lever }}::double *
            {%- if lever == 'female_participation_change_pp' %}
            {{ share_phased_in('year', 'first_set_year', 'last_set_year') }}
            {%- elif lever == 'growth_change_pp' %}
            (year between first_set_year and least(last_set_year, last_shock_year))::integer
            {%- else %}
            (year between first_set_year and last_set_year)::integer
            {%- endif %} as {{ column }}{{ ',' if not loop.last }}
            {%- endfor %}
        from checked
        left join baseline on true
        where is_valid
    )

    select
        year,
        growth_pct,
        {{ as_growth_pct('baseline_log_growth_pct') }} as baseline_growth_pct,
        {{ as_growth_pct('sum(log_growth_pct - baseline_log_growth_pct) over so_far') }} as gdp_gain_pct,
        {{ as_growth_pct('log_growth_pct - population_log_growth_pct') }} as per_capita_growth_pct,
        {{ as_growth_pct(
            'sum(log_growth_pct - population_log_growth_pct - baseline_log_growth_pct + baseline_population_growth)'
            ~ ' over so_far'
        ) }} as gdp_per_capita_gain_pct
    from ({{ depart_from_baseline('changes', ['country_code']) }})
    window so_far as (order by year)
    order by year
{% endmacro %}

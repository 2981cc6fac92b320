{# Average growth to compare a path with, as one row per case. There are three kinds of case. The first is each of the
   model's draws, over the path's years. The second is each span of that length in the economy's last 30 years. The
   third is each analogue, the same number of years after its window. `windows` has window_id, country_code and
   year_list. #}
{% macro comparable_growth(windows, mart) %}
with years as (
    select window_id, country_code, unnest(year_list) as year, len(year_list) as year_count
    from {{ windows }}
),

history as (
    select country_code, year, growth_pct, max(year) over (partition by country_code) - year as years_ago
    from {{ mart('rpt_outlook') }}
    where kind != 'forecast' and growth_pct is not null
),

cases as (
    select years.*, 'draw' as kind, draws.draw as case_id, draws.growth_pct - adjustments.adjustment_pp as growth_pct
    from years
    inner join (
        select country_code, year, growth_pct - model_growth_pct as adjustment_pp from {{ mart('rpt_outlook') }}
    ) as adjustments using (country_code, year)
    inner join {{ mart('fct_outlook_draws') }} as draws using (country_code, year)

    union all

    select years.*, 'own past' as kind, years.year - history.year as case_id, history.growth_pct
    from years
    inner join history on years.country_code = history.country_code and history.years_ago < 30

    union all

    select years.*, 'analogue' as kind, analogues.analogue_rank as case_id, history.growth_pct
    from years
    inner join {{ mart('fct_analogues') }} as analogues using (country_code)
    inner join history
        on
            analogues.analogue_country_code = history.country_code
            and analogues.analogue_end_year + years.year - analogues.origin_year = history.year
)

select window_id, kind, {{ compound_average_pct('growth_pct') }} as compared_pct
from cases
group by window_id, kind, case_id, year_count
having count(*) = year_count
-- A share of a handful of cases says little.
qualify count(*) over (partition by window_id, kind) >= 10
{% endmacro %}

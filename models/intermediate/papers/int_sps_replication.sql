-- One row per figure of the World Bank paper. Our own protocol's figure goes in the note.
with accuracy as (
    select * from {{ ref('rpt_sps_paper_accuracy') }}
    union all by name
    select * from {{ ref('rpt_sps_accuracy') }}
    where measure = 'current_ppp_gdp_per_capita'
),

sensitivity as (
    select * from {{ ref('rpt_sps_paper_sensitivity') }}
    union all by name
    select * from {{ ref('rpt_sps_sensitivity') }}
    where measure = 'current_ppp_gdp_per_capita'
),

-- Table 2 measures gains against the IMF. Tables 4 and 6 measure them against the method's own score for all
-- economies.
scores as (
    select
        accuracy.* exclude (method, measure, source_note),
        accuracy.method as subject,
        100 * (1 - accuracy.mae_pp / baseline.mae_pp) as mae_gain_pct,
        100 * (1 - accuracy.rmse_pp / baseline.rmse_pp) as rmse_gain_pct
    from accuracy
    left join accuracy as baseline
        on
            accuracy.protocol = baseline.protocol
            and baseline.regime = 'all'
            and baseline.method = case when accuracy.regime = 'all' then 'imf_weo' else accuracy.method end
),

horizons as (
    select
        protocol,
        'horizons' as subject,
        'all' as regime,
        five.cases,
        100 * (1 - nine.mae_pp / five.mae_pp) as mae_gain_pct,
        100 * (1 - nine.rmse_pp / five.rmse_pp) as rmse_gain_pct
    from sensitivity as five
    inner join sensitivity as nine using (protocol, measure, radius)
    where radius = 0.6 and five.horizon_years = 5 and nine.horizon_years = 9
),

side_by_side as (
    select * from scores
    union all by name
    select * from horizons
    union all by name
    select * from {{ ref('int_paper_sps_case_studies') }}
),

figures as (
    select * replace (round(value, 6) as value)
    from side_by_side
    unpivot (value for statistic in (columns(* exclude (protocol, subject, regime))))
),

fitness as (
    select max(source_note) as source_note from {{ ref('int_sps_fitness') }}
),

paired as (
    select
        published.*,
        max(figures.value) filter (where figures.protocol = 'paper') as reproduced,
        max(figures.value) filter (where figures.protocol = 'standard') as without_look_ahead
    from {{ ref('published_sps_figures') }} as published
    left join figures using (subject, regime, statistic)
    group by all
)

select
    paired.*,
    concat(
        'Needs fitness for 1995-2015 and WDI''s NY.GDP.PCAP.PP.CD',
        case
            when subject = 'imf_weo' or item like '%gain on the IMF%'
                then ', with the April 2008, 2009 and 2010 editions of the WEO'
            when statistic like '%rents%' then ' and NY.GDP.TOTL.RT.ZS'
        end,
        '.'
    ) as data_needed,
    concat(
        case
            when subject not in ('imf_weo', 'last_growth', 'ar1', 'ar1_trend') and statistic != 'origin_income_usd'
                then concat(
                    'Looks ahead: comparators'' moves may end after the origin',
                    if(subject = 'horizons', null, ' (' || round(without_look_ahead, 2) || ' if they may not)'),
                    '. '
                )
        end,
        fitness.source_note
    ) as caveat
from paired
cross join fitness

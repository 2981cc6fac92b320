-- One row per figure of the World Bank paper.
with figures as (
    select * from {{ ref('int_sps_paper_figures') }}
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
    paired.paper,
    paired.item,
    paired.published,
    paired.tolerance,
    paired.reproduced,
    case
        when paired.reproduced is null
            then concat(
                'Needs fitness for 1995-2015 and WDI''s NY.GDP.PCAP.PP.CD',
                case
                    when paired.subject = 'imf_weo' or paired.item like '%gain on the IMF%'
                        then ', with the April 2008, 2009 and 2010 editions of the WEO'
                    when paired.statistic like '%rents%' then ' and NY.GDP.TOTL.RT.ZS'
                end,
                '.'
            )
        else concat_ws(
            ' ',
            case
                when abs(paired.reproduced - paired.published) > paired.tolerance
                    then 'Possible causes, not tested: ' || paired.likely_cause
            end,
            case
                when paired.subject in ('imf_weo', 'last_growth', 'ar1', 'ar1_trend') then null
                when paired.statistic != 'origin_income_usd'
                    then concat(
                        'Looks ahead: comparators'' moves may end after the origin',
                        case
                            when paired.subject != 'horizons'
                                then ' (' || round(paired.without_look_ahead, 2) || ' if they may not)'
                        end,
                        '.'
                    )
            end,
            fitness.source_note
        )
    end as note
from paired
cross join fitness

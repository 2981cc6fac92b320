-- One row per reading and figure of the IMF paper's appendix C: Cambodia, from 2019, on PWT 10.01.
with windows as (
    select
        reading,
        country_code,
        year,
        avg(ln(1 + growth_pct / 100)) over (in_time range 4 preceding) as base_growth,
        max(growth_pct) over (in_time range between 10 following and 10 following) as later_growth_pct
    from {{ ref('int_paper_growth') }}
    window in_time as (partition by reading, country_code order by year)
),

analogues as (
    select
        windows.*,
        own.base_growth as own_growth,
        100 * percent_rank() over (partition by windows.reading order by windows.base_growth) as base_percentile,
        100 * percent_rank() over (
            partition by windows.reading, windows.later_growth_pct is null order by windows.later_growth_pct
        ) as later_percentile
    from {{ ref('int_paper_analogue_matches') }} as matches
    inner join windows
        on matches.analogue_country_code = windows.country_code and matches.analogue_end_year = windows.year
    inner join windows as own
        on windows.reading = own.reading and matches.country_code = own.country_code and matches.origin_year = own.year
    where matches.country_code = 'KHM'
)

select
    reading,
    unnest([
        'analogues',
        'named peers among the analogues',
        'own percentile',
        'peers at percentiles 75-80, count that kept their rank'
    ]) as figure,
    unnest([
        count(*),
        count_if(country_code || year in (
            'IND2005', 'IDN2006', 'LAO2012', 'LKA1987', 'JPN1955',
            'CHN1990', 'VNM2014', 'KOR1977', 'PHL2008', 'THA1989'
        )),
        100 * avg((base_growth < own_growth)::integer),
        count_if(base_percentile between 75 and 80 and later_percentile >= 75 and later_growth_pct is not null)
    ]) as reproduced
from analogues
group by reading
union all
select
    reading,
    unnest(['2030 mean', '2030 median', '2030 75th percentile', '2030 80th percentile']) as figure,
    unnest([mean_pct, median_pct, p75_pct, p80_pct]) as reproduced
from {{ ref('int_paper_analogue_long_run') }}
where country_code = 'KHM' and target_year = 2030
union all
select
    analogues.reading,
    'peers at percentiles 75-' || bands.to_percentile || ', '
    || unnest(['count', 'mean growth 10 years on', 'median growth 10 years on']) as figure,
    unnest([count(*), avg(analogues.later_growth_pct), median(analogues.later_growth_pct)]) as reproduced
from (values (80), (100)) as bands (to_percentile)
inner join analogues on analogues.base_percentile between 75 and bands.to_percentile
group by analogues.reading, bands.to_percentile

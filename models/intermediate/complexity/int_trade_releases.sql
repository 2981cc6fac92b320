-- One row per content and year: the one source and release that is used, so none counts twice.
with candidates as (
    select
        content,
        year,
        source,
        release,
        count(distinct exporter) as exporters
    from {{ ref('stg_trade') }}
    where content in ('exports', 'bilateral') and {{ known_by_cutoff('year') }}
    group by all
),

-- An extract for a few economies must not displace a file for the world.
wide_enough as (
    select * from candidates
    qualify exporters > 0.5 * max(exporters) over (partition by content, year)
)

select * from wide_enough
qualify row_number() over (
    partition by content, year
    order by list_position(['own_trade', 'baci', 'atlas'], source) asc, release desc
) = 1

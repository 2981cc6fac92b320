-- One row per file and series in it (an indicator, an edition, or '' for the whole file):
-- whether that file supplies the series, and if not, which does and why.
with contents as (
    select
        *,
        -- Dates decide only if every competing file has one.
        case when bool_and(release != 'undated') over rivals then release end as comparable_release,
        -- The World Bank dates every file except its bulk file. That file must not outrank a series that was fetched
        -- later.
        case when source = 'wdi' then nullif(release, 'undated') end as stated_date,
        -- No real release shrinks this much, so such a file is someone's extract.
        case
            when 2 * economies < max(economies) over releases then 2
            when 3 * (last_year - first_year + 1) < max(last_year - first_year + 1) over releases then 1
            when 10 * figures < max(figures) over releases then 1
            else 0
        end as thinness
    from {{ ref('raw_file_contents') }}
    where reason is null
    window
        rivals as (partition by source, series),
        releases as (partition by source, if(series = release, '', series))
),

ranked as (
    select
        *,
        first(contents) over (
            partition by source, series
            order by
                thinness asc,
                -- An extract of past years must not displace a file with the edition's forecasts.
                source = 'weo' and last_year >= try_cast(left(release, 4) as integer) desc,
                is_full_edition desc,
                comparable_release desc,
                last_year desc,
                stated_date desc nulls last,
                figures desc,
                release desc,
                file asc
        ) as winner
    from contents
)

select
    file,
    source,
    series,
    release,
    is_full_edition,
    thinness,
    economies,
    not competes or file = winner.file as is_chosen,
    -- Such a file overrides the chosen one for its own economies.
    source in ('pwt', 'wpp') and not is_chosen and economies < winner.economies
    and release in (winner.release, 'undated') as is_extract,
    not is_chosen and winner.thinness < thinness as is_far_thinner,
    case when not is_chosen then winner.file end as superseded_by,
    case
        when is_chosen then null
        when sha256 = winner.sha256 then 'an identical copy'
        when winner.is_full_edition and not is_full_edition then 'the edition''s own file'
        when winner.comparable_release > comparable_release then 'a newer release'
        when winner.last_year > last_year then 'which reaches a later year'
        when winner.thinness < thinness then 'which is far fuller; remove it to use this extract'
        when winner.stated_date > stated_date then 'a newer release'
        when winner.stated_date is not null and stated_date is null then 'which is dated, and reaches the same year'
        when winner.figures > figures then 'which has more figures'
        else 'which is as recent and as full'
    end as why
from ranked

-- One row per file in the data folder, and per bundled file.
with files as (
    select
        file,
        source,
        sha256,
        reason as set_aside_reason,
        is_unrelated,
        if(min(release) = max(release), min(release), min(release) || ' to ' || max(release)) as release,
        min(first_year) as first_year,
        max(last_year) as last_year,
        nullif(max(economies), 0) as economies,
        cast(sum(figures) as bigint) as figures
    from {{ ref('raw_folder') }}
    group by all
),

choices as (
    select
        file,
        count(*) as series_count,
        count(*) filter (where is_chosen) as chosen_count,
        bool_or(is_extract) as is_extract,
        bool_or(is_far_thinner) as is_far_thinner,
        'superseded by ' || min(superseded_by || ', ' || why)
        || if(count(distinct superseded_by) > 1, ', and by others', '') as superseded
    from {{ ref('int_file_choices') }}
    group by file
),

trade_in_use as (
    select contents.file
    from {{ ref('raw_folder') }} as contents
    inner join {{ ref('int_trade_releases') }} as releases using (source, release)
    where releases.year between contents.first_year and contents.last_year
),

facts as (
    select
        files.*,
        choices.* exclude (file),
        settings.pwt_release,
        history.edition as history_edition,
        choices.is_extract and (files.source != 'pwt' or files.file in (select file from {{ ref('int_pwt') }}))
            as is_used_extract,
        files.file = history.file as supplies_history,
        files.source = 'weo' and not {{ edition_known_by_cutoff('files.release') }} as is_late_edition,
        files.release = '10.01' and files.file in (select file from {{ ref('int_pwt_releases') }}) as serves_papers,
        -- Lists of codes and names have no years, and so are never unused.
        files.source in ('atlas', 'baci', 'own_trade') and {{ known_by_cutoff('files.first_year') }}
        and files.file not in (select file from trade_in_use) as is_unused_trade,
        files.source = 'bundled_fitness'
        and 'bundled' not in (select fitness_source from {{ ref('int_fitness_series') }}) as is_unused_fitness
    from files
    left join choices using (file)
    cross join {{ ref('int_settings') }} as settings
    left join {{ ref('int_weo_history_edition') }} as history on true
),

-- The first rule that fits gives the status and the reason.
verdicts as (
    select
        *,
        case
            when set_aside_reason is not null
                then ['set aside', set_aside_reason]
            when source = 'weo' and release = 'undated'
                then [
                    if(supplies_history, 'used', 'set aside'),
                    'it names no edition, so only its actual figures can serve, where no edition is at hand'
                ]
            when supplies_history and is_late_edition
                then ['used', 'the newest edition, for history only']
            when supplies_history
                then ['used', 'the newest edition, for history and forecasts']
            when is_late_edition
                then ['set aside', 'an edition later than the spring after last_data_year']
            when is_used_extract
                then ['used', 'an extract, which overrides the world''s table for its own economies']
            when chosen_count = 0
                then ['superseded', superseded]
            when source = 'pwt' and release = pwt_release
                then ['used', 'the release in use, for history']
            when source = 'pwt' and serves_papers
                then ['used', 'only to reproduce the papers; history is from release ' || pwt_release]
            when source = 'pwt'
                then ['superseded', 'release ' || pwt_release || ' is in use; see the setting pwt_release']
            when is_unused_trade
                then ['superseded', 'its years come from another source or release; see fct_trade_sample']
            when is_unused_fitness
                then ['superseded', 'fitness comes from the data folder']
            when chosen_count < series_count
                then ['used', format(
                    '{} of its {} {}; the rest {}',
                    chosen_count, series_count, if(source = 'weo', 'editions', 'series'), superseded
                )]
            when source = 'weo'
                then ['used', 'for its forecasts; history is from ' || history_edition]
            when figures is null
                then ['used', 'it has a header but no rows yet']
            else ['used', 'read in full']
        end as verdict
    from facts
)

select
    file,
    source,
    release,
    sha256,
    verdict[1] as status,
    verdict[2] as reason,
    first_year,
    last_year,
    economies,
    figures,
    coalesce(file not like 'bundled/%' and case status
        when 'used' then is_used_extract
        when 'superseded' then (chosen_count = 0 and is_far_thinner) or (source = 'pwt' and economies < 150)
        else not is_unrelated and (release = 'undated' or is_late_edition is not true)
    end, false) as needs_attention
from verdicts

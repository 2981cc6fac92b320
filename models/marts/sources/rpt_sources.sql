-- One row per file in the data folder, and per bundled file.
with contents as (
    select * from {{ ref('int_plan_files') }}
    union all
    select * from {{ ref('raw_file_contents') }}
    where
        file not in (select plans.file from {{ ref('int_plan_files') }} as plans)
        and coalesce(source, '') not in ('scenarios', 'targets')
),

files as (
    select
        file,
        source,
        sha256,
        reason as set_aside_reason,
        case
            when min(release) = max(release) then min(release)
            else min(release) || ' to ' || max(release)
        end as release,
        min(first_year) as first_year,
        max(last_year) as last_year,
        nullif(max(economies), 0) as economies,
        cast(sum(figures) as bigint) as figures
    from contents
    group by all
),

trade_in_use as (
    select contents.file
    from contents
    inner join {{ ref('int_trade_releases') }} as releases
        on
            contents.source = releases.source and contents.release = releases.release
            and releases.year between contents.first_year and contents.last_year
),

choices as (
    select
        file,
        count(*) as series_count,
        count(*) filter (where is_chosen) as chosen_count,
        min(superseded_by || ', ' || why) as first_rival,
        count(distinct superseded_by) as rival_count
    from {{ ref('int_file_choices') }}
    group by file
),

judged as (
    select
        files.*,
        choices.series_count,
        choices.chosen_count,
        settings.pwt_release,
        history.edition as history_edition,
        files.file = history.file as supplies_history,
        'superseded by ' || choices.first_rival
        || case when choices.rival_count > 1 then ', and by others' else '' end as superseded,
        -- The papers' figures are reproduced on 10.01, whichever release is in use.
        files.source = 'pwt' and files.release != settings.pwt_release and not (
            files.release = '10.01' and files.file in (select pwt.file from {{ ref('stg_pwt') }} as pwt)
        ) as is_other_pwt,
        -- Lists of codes and names have no years.
        files.source in ('atlas', 'baci', 'own_trade') and {{ known_by_cutoff('files.first_year') }}
        and files.first_year is not null
        and files.file not in (select trade_in_use.file from trade_in_use) as is_other_trade,
        files.source = 'bundled_fitness' and 'bundled' not in (
            select series.fitness_source from {{ ref('int_fitness_series') }} as series
        ) as is_other_fitness,
        files.source = 'weo' and not {{ known_by_cutoff(
            "try_cast(left(files.release, 4) as integer) - (files.release[6:7] = '04')::integer"
        ) }} as is_after_cutoff
    from files
    left join choices on files.file = choices.file
    cross join {{ ref('int_settings') }} as settings
    left join {{ ref('int_weo_history_edition') }} as history on true
)

select
    file,
    source,
    release,
    sha256,
    case
        when set_aside_reason is not null then 'set aside'
        when supplies_history then 'used'
        when is_after_cutoff then 'set aside'
        when chosen_count = 0 or is_other_pwt or is_other_trade or is_other_fitness then 'superseded'
        else 'used'
    end as status,
    case
        when set_aside_reason is not null then set_aside_reason
        when is_after_cutoff and supplies_history then 'the newest edition, for history only'
        when is_after_cutoff then 'an edition later than the spring after last_data_year'
        when chosen_count = 0 then superseded
        when is_other_pwt then 'release ' || pwt_release || ' is in use; see the setting pwt_release'
        when is_other_trade then 'its years come from another source or release; see fct_trade_sample'
        when is_other_fitness then 'fitness comes from the data folder'
        when source = 'pwt' and release != pwt_release
            then 'only to reproduce the papers; history is from release ' || pwt_release
        when source = 'pwt' then 'the release in use, for history'
        when supplies_history then 'the newest edition, for history and forecasts'
        when chosen_count < series_count
            then
                chosen_count || ' of its ' || series_count
                || case when source = 'weo' then ' editions' else ' series' end
                || '; the rest ' || superseded
        when source = 'weo' then 'for its forecasts; history is from ' || history_edition
        when figures is null then 'it has a header but no rows yet'
        else 'read in full'
    end as reason,
    first_year,
    last_year,
    economies,
    figures
from judged

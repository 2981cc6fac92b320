-- One row per line in which a build says what it did with the user's files.
with own as (
    select
        *,
        format('{} {} {}', country_code, indicator, year) as figure,
        -- Points for a percentage, and per cent for a level.
        abs(value - published_value) * if(indicator like '%pct', 1, 100 / nullif(published_value, 0)) as change
    from {{ ref('rpt_own_figures') }}
),

files as (
    select * from {{ ref('rpt_sources') }}
    where file not like 'bundled/%'
),

applied as (
    select
        file,
        concat(
            format('{}: {} {} applied.', file, count(*), if(count(*) = 1, 'figure', 'figures')),
            ' Largest changes: ' || array_to_string(list(
                format('{} from {} to {}', figure, {{ rounded_text('published_value') }}, {{ rounded_text('value') }})
                order by change desc, figure asc
            ) filter (where change >= 0.005)[:3], '; ') || '.'
        ) as note
    from own
    where is_applied
    group by file
),

{%- for name, table in {'figures_left_out': 'rpt_own_figures', 'adjustments_left_out': 'rpt_adjustments'}.items() %}
{{ name }} as (
    select
        file,
        min(file_row) as file_row,
        format(
            '{}, row {}: {}{} left out. {}', file, min(file_row),
            first(format('{} {} {}', country_code, indicator, year) order by file_row, year),
            if(count(*) = 1, ' is', format(' and {} more are', count(*) - 1)), reason
        ) as note
    from {{ ref(table) }}
    where not is_applied
    group by file, reason
),
{% endfor %}
adjustments as (
    select
        file,
        min(file_row) as file_row,
        format(
            '{}: {} {} applied, for {}.', file, count(*), if(count(*) = 1, 'adjustment', 'adjustments'),
            array_to_string(list(distinct country_code order by country_code), ', ')
        ) as note
    from {{ ref('rpt_adjustments') }}
    where is_applied
    group by file
),

forecasts as (
    {{ forecast_file_notes() }}
),

noteworthy_files as (
    select
        file,
        format('{} is {}{}.', file, if(status = 'used', '', 'not used: '), reason) as note
    from files
    where needs_attention
),

warnings as (
    select
        file,
        format('{}: such a file {}. Found {}.', file, checks.rule, coalesce(checks.found, 'otherwise')) as note
    from {{ ref('rpt_source_checks') }} as checks
    inner join files using (file)
    anti join noteworthy_files using (file)
    where checks.status = 'warning' and files.status = 'used'
),

unknown_economies as (
    select
        file,
        format(
            '{}: the rows of {}{} are left out, as no one economy has that name or code. Use ISO codes.',
            file, array_to_string(list(codes.code order by codes.figures desc, codes.code asc)[:3], '; '),
            if(count(*) > 3, format(' and {} more', count(*) - 3), '')
        ) as note
    from {{ ref('rpt_unmatched_codes') }} as codes
    inner join files using (file)
    where codes.kind = 'unknown' and files.status = 'used'
    group by file
),

notes as (
    {%- for lines, table in [
        ('applied', 'rpt_own_figures'), ('figures_left_out', 'rpt_own_figures'),
        ('adjustments', 'rpt_adjustments'), ('adjustments_left_out', 'rpt_adjustments'),
        (ref('int_plan_notes'), 'rpt_scenario_levers'), ('forecasts', 'fct_rival_forecasts'),
        ('noteworthy_files', 'rpt_sources'), ('warnings', 'rpt_source_checks'),
        ('unknown_economies', 'rpt_unmatched_codes')
    ] %}
    {{ 'union all by name' if not loop.first }}
    select
        *,
        {{ loop.index }} as topic,
        '{{ table }}' as listed_in
    from {{ lines }}
    {%- endfor %}
),

numbered as (
    select
        *,
        row_number() over (partition by topic order by file, file_row, note) as line,
        count(*) over (partition by topic) as lines
    from notes
)

select
    row_number() over (order by topic, line)::integer as position,
    file,
    if(line = 5 and lines > 5, format('{} ({} more like this: see {}.)', note, lines - 5, listed_in), note) as note
from numbered
where line <= 5
order by position

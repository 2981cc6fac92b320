-- One row per own figure that is applied, with a message if it looks like a slip. Any slip stops the build.
{{ config(post_hook="{{ stop_at_slips(this) }}") }}

with figures as (
    select
        *,
        abs(value - expected_value) as miss,
        {{ slip_in_rate() }} as misreading,
        value / nullif(expected_value, 0) as times,
        if(abs(ln(jump_out)) > coalesce(abs(ln(jump_in)), 0), jump_out, jump_in) as jump,
        -- Population is smooth, and a jump in it goes straight into growth per head.
        if(indicator = 'population_millions' and follows_own_level is not true, 0.025, 0.05) as largest_jump
    from {{ ref('int_own_figure_comparisons') }}
),

causes as (
    select
        *,
        case
            when is_confirmed or (kind = 'rate' and abs(value - panel_value) < 0.01) then null
            when kind = 'rate' and misreading is not null then misreading
            when kind = 'rate' and value - expected_value > 8 and abs(value - nominal_growth_pct) < miss / 4
                then 'growth at current prices. Give growth at constant prices.'
            -- Revisions to an outcome are far smaller than the errors of a forecast.
            when kind = 'rate' and panel_value is not null and miss > 8 and times between 8 and 12.5
                then 'a decimal mark in the wrong place.'
            when kind = 'level' and times between 300 and 3000
                then 'thousands, where millions are wanted.'
            when kind = 'level' and 1 / times between 300 and 3000
                then 'billions, where millions are wanted.'
            when kind = 'level' and times not between 1 / 8 and 8
                then 'an index, or a figure in other units.'
            -- A jump of over eight times comes from a neighbour in other units, which is flagged itself.
            when kind = 'level' and abs(ln(jump)) between largest_jump and ln(8)
                then format(
                    'a level on another basis, as it makes a jump of {:.1f}%. Give {}the whole series.',
                    100 * abs(jump - 1),
                    coalesce('the growth rate (' || (
                        select rates.indicator from ({{ growth_indicators() }}) as rates
                        where rates.series = figures.indicator
                    ) || '), or ', '')
                )
            when kind = 'ratio' and times not between 1 / 3 and 3
                then 'a figure in other units.'
        end as cause
    from figures
)

select
    country_code,
    indicator,
    year,
    file,
    file_row,
    published_value,
    format(
        '{}, row {}: {} for {} in {} is {}, where {} {}. It looks like {}',
        file, file_row, indicator, country_code, year, format('{:.10g}', value),
        if(published_value is null, 'its other figures suggest about', 'the published figure is'),
        {{ rounded_text('expected_value') }},
        cause
    ) as slip
from causes

-- One row per economy and year of the PWT release in use, where an extract of that release overrides
-- its own economies. Not cut at last_data_year.
with release_rows as (
    select
        pwt.*,
        choices.is_extract,
        choices.economies
    from {{ ref('stg_pwt') }} as pwt
    inner join {{ ref('int_file_choices') }} as choices using (file)
    inner join {{ ref('int_settings') }} as settings on pwt.release = settings.pwt_release
    where (choices.is_chosen or choices.is_extract) and pwt.real_gdp_musd > 0
),

whole as (
    select * from release_rows
    where not is_extract
),

-- A table of provinces is no extract.
cuts as (
    select * from release_rows
    where is_extract
    qualify count(own_name) over (partition by file) = 0
),

-- If two extracts hold the same economy, the smaller extract wins.
extracts as (
    select * from cuts
    qualify rank() over (partition by country_code order by economies, file) = 1
),

-- If an extract has not changed a year, any figure that it lacks for that year comes from the whole table.
completed as (
    select
        extracts.* replace (
            {%- for share in ['investment_share_pct', 'export_share_pct', 'import_share_pct'] %}
            coalesce(extracts.{{ share }}, same.{{ share }}) as {{ share }},
            {%- endfor %}
            extracts.is_outlier or same.is_outlier is true as is_outlier
        ),
        same.year is not null as is_unchanged
    from extracts
    left join whole as same
        on
            extracts.country_code = same.country_code and extracts.year = same.year
            and abs(extracts.real_gdp_musd / same.real_gdp_musd - 1) < 0.001
            and abs(extracts.population_millions / same.population_millions - 1) < 0.001
),

-- The years before and after the extract also come from the whole table, if the two join without a jump.
spans as (
    select
        country_code,
        if(arg_min(is_unchanged, year), min(year), 0) as first_year,
        if(arg_max(is_unchanged, year), max(year), 9999) as last_year
    from completed
    group by country_code
)

select * exclude (is_extract, economies, is_unchanged) from completed
union all by name
select * exclude (is_extract, economies) from whole
anti join spans
    on whole.country_code = spans.country_code and whole.year between spans.first_year and spans.last_year

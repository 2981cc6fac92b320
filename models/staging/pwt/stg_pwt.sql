-- One row per release, economy and year. Of two files of one release, the fuller is kept.
with releases as ({{ from_newest_files(ref('raw_pwt'), 'staged.release') }}),

choices as (
    select
        file,
        thinness,
        cast(release as double) as release_number
    from {{ ref('int_file_choices') }}
    where source = 'pwt' and is_chosen
),

-- An extract of a newer release displaces a fuller older one only if pwt_release asks for it.
extracts as (
    select file from choices
    qualify thinness > min(thinness) over (order by release_number)
)

select
    release,
    file,
    country_code,
    year,
    rgdpna as real_gdp_musd,
    rnna as capital_stock_musd,
    pop as population_millions,
    emp as employment_millions,
    hc as human_capital_index,
    rgdpe as expenditure_gdp_ppp_musd,
    rgdpo as output_gdp_ppp_musd,
    100 * delta as depreciation_pct,
    100 * labsh as labour_share_pct,
    cn / nullif(cgdpo, 0) as capital_output_ratio,
    ccon / nullif(cgdpo, 0) as consumption_output_ratio,
    100 * csh_i as investment_share_pct,
    100 * csh_x as export_share_pct,
    -100 * csh_m as import_share_pct,
    cgdpo * pl_gdpo / nullif(pop, 0) as nominal_gdp_per_capita_usd
from releases
where
    {{ known_by_cutoff('year') }}
    and (
        file not in (select extracts.file from extracts)
        or release = {{ text_literal(var('pwt_release') or '') }}
    )

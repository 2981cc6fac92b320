import sys

from support.commands import invoke, run


def shown(*name):
    result = invoke("show", *name)
    assert result.exit_code == 0
    return " ".join(result.stdout.split())


def test_it_prints_the_warehouses_outlook_and_warns_of_old_data(bundled, use):
    use(bundled)
    text = shown("Viet", "Nam")
    summary = bundled.sql("from rpt_outlook_summary where country_code = 'VNM'").iloc[0]
    assert f"grow by {summary['five_year_growth_pct']:.1f}% a year in" in text
    forecasts = bundled.sql(
        "from rpt_outlook where country_code = 'VNM' and kind = 'forecast' order by year limit 5"
    )
    assert len(forecasts) == 5
    for row in forecasts.itertuples():
        assert f"{row.year} {row.growth_pct:.1f} {row.lower_80_pct:.1f} to" in text
    assert bundled.sql("from rpt_build")["summary"].item() in text


def test_it_sets_the_imf_beside_ours_and_gives_potential_growth_and_targets(full, use):
    use(full)
    summary = full.sql("from rpt_outlook_summary where country_code = 'KHM'").iloc[0]
    now = full.sql(f"from rpt_outlook where country_code = 'KHM' and year = {summary.origin_year}")
    text = shown("Cambodia")
    assert f"expects {summary['imf_five_year_growth_pct']:.1f}%" in text
    assert f"was {now.potential_growth_pct.item():.1f}% in {summary.origin_year}" in text
    for words in "contains the IMF's", "High income by", "Growth stress test":
        assert words in text
    assert "resemble" not in text


def test_a_group_goes_by_its_name_or_its_short_one(full, use):
    use(full)
    summary = full.sql("from rpt_group_outlook_summary where group_name = 'Sub-Saharan Africa'")
    text = shown("sub-saharan", "africa")
    assert f"grow by {summary.five_year_growth_pct.item():.1f}% a year" in text
    assert "Nigeria" in text
    assert shown("SSA") == text


def test_several_names_stand_side_by_side_with_or_without_quotes(full, use):
    use(full)
    text = shown("Sudan", "South", "Africa", "and", "G7")
    assert text == shown("SDN", "South Africa", "g7")
    growth = full.sql("""
        select country_code as name, five_year_growth_pct from rpt_outlook_summary
        union all select group_name, five_year_growth_pct from rpt_group_outlook_summary
    """).set_index("name")["five_year_growth_pct"]
    assert "Growth a year " + " ".join(f"{growth[n]:.1f}%" for n in ["SDN", "ZAF", "G7"]) in text
    assert "Trinidad and Tobago (TTO)" in shown("Trinidad", "and", "Tobago")


def test_an_economy_with_few_or_no_data_is_told_why(full, use):
    use(full)
    for name in ("North Korea", "Kosovo", "Tuvalu"):
        assert "Not covered by" in shown(name)
    assert "no outlook" in shown("North Korea", "Kosovo")


def test_a_misspelt_name_gets_a_suggestion(bundled, use):
    use(bundled)
    result = invoke("show", "Kenya", "Cambodiia")
    assert result.exit_code == 1
    assert "Cambodia (KHM)" in result.stderr
    assert "Did you mean Sub-Saharan Africa?" in invoke("show", "Subsahara Africa").stderr


def test_it_imports_no_slow_library(bundled, use):
    use(bundled)
    result = run("show", "Korea", program=[sys.executable, "-X", "importtime", "-m", "growthcast"])
    imported = {line.rpartition("|")[2].strip() for line in result.stderr.splitlines()}
    assert "South Korea" in result.stdout
    assert "duckdb" in imported
    assert not {"pandas", "dbt", "numba", "pyarrow"} & imported

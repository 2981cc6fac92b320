"""Own figures are held against the published ones: slips are stopped, and true figures pass."""

import shutil

import numpy as np
import pandas as pd
import pytest

from support.panel import own_figures

GROWTH = "real_gdp_growth_pct"
LEVELS = ["population_millions", "employment_millions", "capital_stock_musd", "human_capital_index"]
SLIPS = {
    ("VNM", GROWTH, 2024, 0.0709): "a fraction. For 7.09%, write 7.09",
    ("CHN", GROWTH, 2024, 105): "an index. For growth of 5%, write 5",
    ("IDN", GROWTH, 2024, 1.05): "a growth factor. For growth of 5%",
    ("PHL", GROWTH, 2024, 57): "a decimal mark",
    ("POL", GROWTH, 2026, 24): "a decimal mark that is lost or misplaced. For 2.4%",
    ("TZA", GROWTH, 2026, 0.06): "a fraction",
    ("UGA", "population_growth_pct", 2024, 0.028): "a fraction",
    ("FJI", "population_millions", 2025, 933): "thousands, where millions",
    ("THA", "capital_stock_musd", 2023, 6500): "billions, where millions",
    ("MYS", "capital_stock_musd", 2025, 4500): "billions, where millions",
    ("PNG", "employment_millions", 2024, 104): "an index, or a figure in other units",
    (
        "KEN",
        "population_millions",
        2025,
        53.33,
    ): "growth rate (population_growth_pct), or the whole",
    ("IND", "employment_millions", 2024, 643.3): "growth rate (employment_growth_pct)",
    ("BRA", "capital_stock_musd", 2010, 5e6): "another basis",
    ("MEX", "capital_output_ratio", 2023, 45): "other units",
    ("TUR", GROWTH, 2024, 63.5): "growth at current prices",
    ("GBR", GROWTH, 2025, 13): "a decimal mark",
    ("NGA", "population_millions", 2024, 223): "another basis",
}
SURPRISES = [
    ("UKR", GROWTH, 2026, -29),
    ("SUR", GROWTH, 2026, 62.3),
    ("USA", GROWTH, 2026, 0),
    ("ITA", GROWTH, 2026, -9),
    ("ARG", GROWTH, 2025, 10.4),
    ("VNM", "population_millions", 2025, 102.3),
    ("FRA", GROWTH, 2026, 0.1),
    ("DEU", GROWTH, 2025, 0.05),
    ("SYR", "population_growth_pct", 2023, -8),
    ("IDN", "labour_share_pct", 2023, 52.5),
]


def slips_among(panel, figures, **options):
    """Each applied figure's message, or None."""
    panel.rebuild("int_own_figure_checks", raw_own_figures=own_figures(figures, **options))
    return panel.sql("from int_own_figure_checks order by file_row")["slip"]


def test_each_kind_of_slip_is_named_with_its_row_and_cause(panel):
    slips = slips_among(panel, list(SLIPS))
    for row, (slip, cause) in enumerate(zip(slips, SLIPS.values(), strict=True), 2):
        assert slip.startswith(f"own_figures.csv, row {row}: ")
        assert cause in slip
    # The UN's estimate of Fiji's population in 2025 is 933,000.
    assert "is 933, where the published figure is 0.93" in slips[7]


def test_wars_booms_and_confirmed_figures_pass(panel):
    assert slips_among(panel, SURPRISES).isna().tolist() == [True] * len(SURPRISES)
    assert slips_among(panel, list(SLIPS), is_confirmed=True).isna().all()


def test_a_whole_series_may_have_another_basis_but_not_other_units(panel):
    series = """
        select country_code, 'population_millions' as indicator, year,
            ? * population_millions as value
        from growthcast.fct_country_years where country_code = 'KEN'
    """
    assert slips_among(panel, panel.sql(series, 0.9)).isna().all()
    assert slips_among(panel, panel.sql(series, 1000)).notna().all()


@pytest.mark.parametrize("year", [2009, 2020, 2025])
def test_a_later_editions_growth_passes_and_its_slips_do_not(panel, year):
    """The panel stands as in that year's spring, and the user knows what came of it."""
    edition = f"edition = '{year}-04' and file not like '%historical%'"
    panel.rebuild(
        "int_panel_years",
        int_weo_history_edition=f"select distinct file, edition from stg_weo where {edition}",
        int_indicators=f"select *, 'weo' as source from stg_weo where {edition} and year < {year}",
        int_pwt=f"from int_pwt where year <= {year - 3}",
    )
    true = panel.sql(f"""
        select country_code, '{GROWTH}' as indicator, year, value from fct_weo_vintages
        where edition = '2026-04' and indicator = 'NGDP_RPCH' and year between {year - 4} and {year}
    """)
    passed = slips_among(panel, true)
    assert len(passed) > 850
    assert passed.notna().mean() < 0.01
    assert slips_among(panel, true.eval("value = value + 100")).notna().mean() > 0.95

    fractions = slips_among(panel, true.eval("value = value / 100"))
    moves = 99 * panel.sql("from int_own_figure_comparisons order by file_row")["value"].abs()
    assert fractions[moves >= 2].notna().mean() > 0.95


@pytest.mark.parametrize("has_weo", [True, False])
@pytest.mark.parametrize("year", [2010, 2017, 2021, 2024])
def test_a_lost_decimal_mark_is_stopped_in_the_year_after_the_data(panel, year, has_weo):
    """The data end with the year before, and the user types what came of the year, to a decimal."""
    edition = f"edition = '{year}-04' and {has_weo} and file not like '%historical%'"
    if year == 2024:  # The folder has no edition of that spring, and the one before knows less.
        edition = edition.replace("2024", "2023")
    panel.rebuild(
        "int_panel_years",
        int_weo_history_edition=f"select distinct file, edition from stg_weo where {edition}",
        int_indicators=f"select *, 'weo' as source from stg_weo where {edition} and year < {year}",
        int_pwt=f"from int_pwt where year < {year}",
    )
    true = panel.sql(f"""
        select country_code, '{GROWTH}' as indicator, year, round(value, 1) as value
        from fct_weo_vintages
        where edition = '2026-04' and indicator = 'NGDP_RPCH' and year = {year}
    """)
    stopped = slips_among(panel, true).notna()
    caught = slips_among(panel, true[true["value"] >= 2].eval("value = 10 * value")).notna()
    assert len(stopped) > 170
    assert stopped.mean() <= 0.02
    assert caught.mean() >= 0.95


@pytest.mark.parametrize("seed", range(2))
def test_levels_revised_by_up_to_two_per_cent_pass_and_thousandfold_ones_do_not(panel, seed):
    random = np.random.default_rng(seed)
    levels = panel.sql(f"""
        unpivot (select country_code, year, {", ".join(LEVELS)} from int_pwt)
        on {", ".join(LEVELS)} into name indicator value value order by all
    """).sample(frac=random.uniform(0.1, 0.6), random_state=random)
    levels["value"] *= random.uniform(0.98, 1.02, len(levels))
    assert slips_among(panel, levels).notna().mean() < 0.01

    is_slip = random.random(len(levels)) < 0.1
    slips = slips_among(panel, levels.assign(value=levels["value"] * np.where(is_slip, 1000, 1)))
    assert slips[is_slip].notna().mean() > 0.95
    assert slips[~is_slip].notna().mean() < 0.01


def test_a_slip_stops_plain_dbt_before_the_panel_changes(small, small_data, build, tmp_path):
    data = shutil.copytree(small_data, tmp_path / "data")
    (data / "mine.csv").write_text(f"country,indicator,year,value\nVNM,{GROWTH},2022,0.0812\n")
    stopped = build(start_from=small, data=data, select="raw_own_figures+", check=False)
    assert not stopped.ok
    assert f"mine.csv, row 2: {GROWTH} for VNM in 2022 is 0.0812, where the pub" in stopped.output
    query = "from fct_country_years order by all"
    pd.testing.assert_frame_equal(stopped.sql(query), small.sql(query))

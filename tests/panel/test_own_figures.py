"""An own figure that is left out changes nothing, one that is applied changes its own economy."""

import pandas as pd
import pytest

from support.panel import own_figures

GROWTH = "real_gdp_growth_pct"
LEFT_OUT = {
    ("GHA", GROWTH, 2027, 5): "no real GDP growth for 2026. A forecast belongs in forecasts.csv",
    ("GHA", "labour_share_pct", 2026, 50): "The panel ends in 2025",
    ("IDN", "investment_share_pct", 2000, 40): "the last eleven years only",
    ("USA", GROWTH, 1950, 3): "The panel starts",
    ("ERI", GROWTH, 2010, 3): "does not cover this economy",
    ("FJI", "population_millions", 2030, 933): "The panel ends in 2025",
}


def assert_unchanged(panel, where="true"):
    for table in ("fct_country_years", "int_origins", "dim_countries"):
        query = f"from {{}}{table} where {where} order by all"
        schema = "intermediate" if table.startswith("int_") else "main"
        before = panel.sql(query.format(f"growthcast.{schema}."))
        pd.testing.assert_frame_equal(panel.sql(query.format("")), before)


def test_figures_that_are_left_out_say_why_and_change_nothing(panel):
    panel.rebuild(raw_own_figures=own_figures(list(LEFT_OUT)))
    reasons = panel.sql("from rpt_own_figures order by file_row")["reason"]
    for reason, expected in zip(reasons, LEFT_OUT.values(), strict=True):
        assert expected in reason
    assert panel.sql("from int_own_figures").empty
    assert_unchanged(panel)
    assert f"own_figures.csv, row 2: GHA {GROWTH} 2027 and 2 more are left out." in panel.notes()


def test_one_more_year_moves_no_other_economy_and_reaches_no_method(panel):
    panel.rebuild(raw_own_figures=own_figures([("PHL", GROWTH, y, 6) for y in (2026, 2027)]))
    assert_unchanged(panel, "country_code != 'PHL'")
    origins = panel.sql("from dim_countries where country_code = 'PHL'").iloc[0]
    assert (origins["live_origin_year"], origins["published_origin_year"]) == (2026, 2025)
    assert panel.sql("from int_own_figures").empty
    assert panel.sql("from rpt_build")["live_origin_year"].item() == 2025
    assert f"PHL {GROWTH} 2027 is left out" in panel.notes()
    assert "put a forecast in forecasts.csv" in panel.notes()


@pytest.mark.parametrize("year", [2015, 2025])
def test_each_applied_figure_is_the_panels(panel, year):
    figures = {
        ("VNM", GROWTH): 4.5,
        ("PNG", GROWTH): 1.5,
        ("KEN", "population_growth_pct"): 1.25,
        ("NOR", "population_millions"): 5.4,
        ("JPN", "employment_millions"): 68,
        ("GUY", "human_capital_index"): 2.6,
        ("FRA", "depreciation_pct"): 5,
        ("IDN", "labour_share_pct"): 52.5,
        ("MEX", "investment_share_pct"): 25,
        ("ITA", "capital_output_ratio"): 6,
        ("ESP", "consumption_output_ratio"): 0.7,
        ("THA", "capital_stock_musd"): 6e6,
    }
    rows = [(*key, year, value) for key, value in figures.items()]
    panel.rebuild(raw_own_figures=own_figures([*rows, ("IND", "employment_growth_pct", year, 3)]))
    years = panel.sql("from fct_country_years").set_index(["country_code", "year"])
    for code, indicator, _, value in rows:
        assert years.loc[(code, year), indicator] == pytest.approx(value)
    employment = years.loc["IND", "employment_millions"]
    assert employment[year] == pytest.approx(1.03 * employment[year - 1])


def test_a_newer_year_takes_the_users_other_figures_too(panel):
    figures = {GROWTH: 5, "population_millions": 60, "employment_growth_pct": 3}
    figures["labour_share_pct"] = 55
    panel.rebuild(raw_own_figures=own_figures([("KEN", k, 2026, x) for k, x in figures.items()]))
    years = panel.sql("from fct_country_years where country_code = 'KEN'").set_index("year")
    last, new = years.loc[2025], years.loc[2026]
    assert (new["population_millions"], new["labour_share_pct"]) == pytest.approx((60, 55))
    assert new["employment_millions"] == pytest.approx(1.03 * last["employment_millions"])
    assert new["real_gdp_per_capita_usd"] == pytest.approx(1.05 * last["real_gdp_musd"] / 60)
    assert new["population_growth_pct"] == pytest.approx(6000 / last["population_millions"] - 100)


def test_several_newer_years_update_the_forecast_as_they_would_one_at_a_time(panel):
    """Sri Lanka's published figures end early, so there is room for more than one."""
    query = "from int_updated_forecasts where country_code = 'LKA' order by target_year"
    figures, path = [], panel.sql(query).set_index("target_year")["growth_pct"]
    first = path.index[0]
    assert first <= 2025
    for year, surprise in (first, 2), (first + 1, -1):
        figures.append(("LKA", GROWTH, year, path[year] + surprise))
        before = path
        panel.rebuild("int_updated_forecasts", raw_own_figures=own_figures(figures))
        path = panel.sql(query).set_index("target_year")["growth_pct"]
        assert path.index[0] == year + 1
        moved = (path - before)[path.index[:3]].tolist()
        assert moved == pytest.approx([surprise * 0.45 * 0.7**n for n in range(3)], rel=0.03)


def test_the_summary_gives_the_largest_changes_first(panel):
    figures = [("USA", GROWTH, 2020, -2), ("CHN", GROWTH, 2020, -3)]
    imf = panel.sql("""
        select value from fct_weo_vintages
        where (edition, indicator, country_code, year) = ('2026-04', 'NGDP_RPCH', 'CHN', 2020)
    """)["value"].item()
    notes = panel.rebuild(raw_own_figures=own_figures(figures)).notes()
    assert f"2 figures applied. Largest changes: CHN {GROWTH} 2020 from {imf:.2f} to -3;" in notes


def test_the_summary_names_a_file_that_was_set_aside_or_cut_but_not_publishers_notes(panel):
    assert panel.notes() == ""
    file = "wdi/WDICSV.csv"
    panel.rebuild(
        raw_folder="""
            from raw_folder union all by name
            select * from (
                values ('plan.csv', 'its columns match no layout', false), ('a.md', 'prose', true)
            ) as files (file, reason, is_unrelated)
        """,
        rpt_source_checks=f"""
            select '{file}' as file, 'warning' as status, 'may be cut short' as rule,
                'no rows for ZAF' as found
        """,
    )
    assert panel.notes().splitlines() == [
        "plan.csv is not used: its columns match no layout.",
        f"{file}: such a file may be cut short. Found no rows for ZAF.",
    ]


def test_the_summary_names_economies_whose_rows_are_left_out(panel):
    codes = """
        select 'wdi/WDICSV.csv' as file, * from (
            values ('CONGO', 'unknown', 9), ('NIGER STATE', 'unknown', 2), ('WLD', 'aggregate', 50)
        ) as codes (code, kind, figures)
    """
    notes = panel.rebuild(rpt_unmatched_codes=codes).notes()
    assert notes.startswith("wdi/WDICSV.csv: the rows of CONGO; NIGER STATE are left out")

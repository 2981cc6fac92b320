"""Every group's page, on both warehouses, against the tables."""

import re

import pytest

from support.sites import chart_spec, found, prose


@pytest.fixture(scope="module", params=["bundled", "full"])
def built(request):
    """The warehouse, and each group's page by its name."""
    site = request.getfixturevalue(f"{request.param}_site")
    pages = {
        re.search("<h1>(.*?)</h1>", path.read_text())[1]: path for path in site.glob("group-*.html")
    }
    assert len(pages) >= 25
    return request.getfixturevalue(request.param), pages


def figures(pattern, page):
    return found(pattern, prose(page))


def test_the_range_is_given_with_its_own_record_and_promises_nothing(built):
    warehouse, pages = built
    summaries = warehouse.sql("from rpt_group_outlook_summary").set_index("group_name")
    scores = warehouse.sql("from rpt_group_accuracy where horizon_years = 5").set_index(
        "group_name"
    )
    for name, page in pages.items():
        text = prose(page)
        assert "four chances in five" not in text
        band = summaries.loc[name, ["lower_80_pct", "upper_80_pct"]].tolist()
        assert figures("range puts average growth between #% and #%", page) == pytest.approx(
            band, abs=0.05
        )
        if name not in scores.index:
            assert "not been tested" in text
            continue
        score = scores.loc[name]
        # Origins 1999 to 2018 hold four periods of five years that don't overlap.
        assert figures("In # tests .*? only # separate periods, such a range held #%", page) == (
            pytest.approx([score["cases"], 4, score["coverage_80_pct"]], abs=0.5)
        )
        assert ("the IMF did better" in text) == (score["mae_ratio_to_imf"] >= 1.02), name
        assert ("the IMF did worse" in text) == (score["mae_ratio_to_imf"] <= 0.98), name


def test_no_figure_of_ours_passes_for_the_imfs_own_total(built):
    warehouse, pages = built
    imf = warehouse.sql("from rpt_group_outlook_summary").set_index("group_name")
    for name, page in pages.items():
        assert "It expects" not in prose(page)
        ours = imf["imf_five_year_growth_pct"].dropna().get(name)
        for pattern in ["IMF, on our weights #%", "on our weights, come to #%"]:
            assert figures(pattern, page) == (ours and pytest.approx([ours], abs=0.05)), name


def test_all_who_are_left_out_are_counted(built):
    warehouse, pages = built
    missing = warehouse.sql("""
        select group_name, list(country_name) as names
        from dim_groups join dim_countries using (country_code) where not has_outlook group by all
    """).set_index("group_name")["names"]
    for name, page in pages.items():
        _, _, rest = prose(page).partition("Members left out for lack of data: ")
        names = missing.get(name, [])
        assert bool(rest) == bool(len(names)), name
        assert rest.startswith(f"{len(names)} economies") or all(n in rest[:250] for n in names)
    without = warehouse.sql("from dim_countries anti join rpt_outlook_summary using (country_code)")
    assert figures("lack of data: # economies", pages["World"]) == [len(without)]


def test_the_bars_add_up_to_the_headline_and_the_largest_is_named(built):
    _, pages = built
    for name, page in pages.items():
        [growth] = figures(r"Growth a year, \S+ #%", page)
        bars = chart_spec(page, "contributions")["data"]["values"]
        assert sum(bar["length"] for bar in bars) == pytest.approx(growth, abs=0.0501), name
        assert sum(bar["share_pct"] for bar in bars) == pytest.approx(100, abs=0.01)
        largest = bars[0]
        sentence = (
            f"{re.escape(largest['label'])}, with #% of GDP, contributes # points to growth of #%"
        )
        share, points, total = figures(sentence, page)
        assert share == pytest.approx(largest["share_pct"], abs=0.501)
        assert [points, total] == pytest.approx([largest["length"], growth], abs=0.0501)


def test_the_sources_chart_shows_the_pages_own_growth(built):
    _, pages = built
    for name, page in pages.items():
        totals = [row["total_pp"] for row in chart_spec(page, "sources")["data"]["values"]]
        stated = figures(r"Growth a year, \S+ #% .*? Past, \S+ #%", page)
        assert [totals[-2], totals[-3]] == pytest.approx(stated, abs=0.0501), name


def test_members_with_other_years_are_marked_and_income_classes_are_counted(built):
    warehouse, pages = built
    for name, members in warehouse.sql("from rpt_group_members").groupby("group_name"):
        _, _, table = prose(pages[name]).partition("The members' real GDP growth")
        for row in members.itertuples():
            marked = f"{row.country_name}, {row.origin_year + 1}–"
            assert (marked in table) == row.covers_other_years, (name, row.country_name)
        rising = members["next_class_year"].count()
        if rising and members["next_income_class"].count() > 1:
            counts = figures("# of the # members below high income", pages[name])
            assert counts == [rising, members["next_income_class"].count()]
            first = figures("would do so(?: first,)? in #", pages[name])
            assert first == [members["next_class_year"].min()]


def test_the_members_table_sorts_on_unrounded_figures_with_gaps_last(visit, full, full_site):
    page = visit(full_site / "group-South-Asia.html", is_drawn=False)
    table = page.locator("#members table")
    members = full.sql("from rpt_group_members where group_name = 'South Asia'")
    known = members.dropna(subset="gap_to_imf_pp")
    assert 2 < len(known) < len(members)
    for ascending in (False, True):
        table.get_by_role("button", name="Gap to IMF").click()
        names = [text.split(",")[0] for text in table.locator("td:first-child").all_inner_texts()]
        expected = known.sort_values("gap_to_imf_pp", ascending=ascending)["country_name"]
        assert names[: len(known)] == expected.tolist()

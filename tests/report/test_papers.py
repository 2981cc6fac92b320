"""The page on which the two papers' results are drawn again."""

import pytest

from support.sites import chart_spec, prose

ON_ANY_DATA = [
    *("asia-sources", "importance", "dependence", "asia-projections", "cambodia", "analogues"),
    *("table-1", "trajectories", "vector-field", "predictability", "regimes"),
]


@pytest.mark.parametrize(
    ("site", "width", "charts"),
    [
        ("bundled_site", 375, ON_ANY_DATA),
        ("full_site", 1200, [*ON_ANY_DATA, "paper_importance", "paper_dependence"]),
    ],
)
def test_every_chart_is_drawn_and_fits(request, visit, site, width, charts):
    page = visit(request.getfixturevalue(site) / "papers.html", width)
    assert page.locator("figure").count() == len(charts)
    for name in charts:
        assert page.locator(f"figure[data-name={name}] svg .role-mark path").count() > 0
    assert "NaN" not in page.inner_html("main")
    assert page.evaluate("document.documentElement.scrollWidth") <= width


def test_the_reader_picks_the_trajectories(visit, bundled_site):
    page = visit(bundled_site / "papers.html")
    chart = page.locator("figure[data-name=trajectories] svg")
    assert "Thailand" in chart.text_content()
    page.get_by_label("Remove Thailand").click()
    page.get_by_label("Add an economy").select_option("KEN")
    chart.filter(has_text="Kenya").wait_for()
    assert "Ghana" in chart.text_content()
    assert "Thailand" not in chart.text_content()


def test_published_figures_stand_beside_ours(full_site, full):
    page = full_site / "papers.html"
    ours = full.sql("from rpt_replication").set_index("item")["reproduced"]
    cells = {
        row["reading"]: row["score_value"]
        for row in chart_spec(page, "table-1")["data"]["values"]
        if row["panel"] == "RMSE\nPatternSync" and row["year"] == 5
    }
    assert cells == pytest.approx(
        {
            "Published": 1.25,
            "Ours, on yearly growth": ours["Table 1: PatternSync RMSE, year 5"],
            "Ours, on trend growth": ours["Table 1, on trend growth: PatternSync RMSE, year 5"],
        },
        abs=1e-4,
    )
    bars = chart_spec(page, "regimes")["data"]["values"]
    sps = [
        bar["error_pp"] for bar in bars if (bar["label"], bar["reading"]) == ("SPS", "Published")
    ]
    assert sorted(sps) == [1.81, 2.26]
    assert "SPS MAE, laminar 1.81" in prose(page)


def test_it_names_the_files_to_fetch_only_where_they_are_missing(bundled_site, full_site):
    for name in ("pwt1001.dta", "NY.GDP.PCAP.PP.CD"):
        assert name in (bundled_site / "papers.html").read_text()
    assert "The data folder lacks" not in prose(full_site / "papers.html")

"""The charts in a browser: on a desktop, on a phone, saved and printed."""

import re
from xml.etree import ElementTree

import pytest

from growthcast.report.charts.outliers import Limits

from support.sites import altered, chart_spec, write

HOSTILE = ["<script>alert(1)</script>", "=1+1", "</script><img src=x onerror=alert(1)>"]
# A4 less the margins, in pixels.
PRINTED_HEIGHT = (297 - 24) / 25.4 * 96


@pytest.mark.parametrize(
    ("site", "name", "width"),
    [
        ("bundled_site", "index", 375),
        ("bundled_site", "VNM", 1200),
        ("full_site", "SYR", 375),
        ("full_site", "PNG", 375),
        ("full_site", "group-G7", 375),
        ("full_site", "compare", 375),
    ],
)
def test_every_chart_is_drawn_and_fits(request, visit, site, name, width):
    page = visit(request.getfixturevalue(site) / f"{name}.html", width)
    figures = page.locator("figure").all()
    assert len(figures) >= 2
    for figure in figures:
        assert figure.locator("svg .role-mark path").count() > 0
        assert re.search(r"Source: .*\d{4}", figure.inner_text())
    assert "NaN" not in page.inner_html("main")
    assert page.evaluate("document.documentElement.scrollWidth") <= width


def test_one_outlier_leaves_the_scale_and_is_marked():
    rows = [{"growth": value} for value in [2, 3, -54, 4, 1, 3, -4, 2]]
    limits = Limits.of((row["growth"] for row in rows), kept=[12])
    assert -8 < limits.low < -4 and 12 < limits.high < 14
    beyond = [row.get("growth_beyond") for row in limits.marked(rows, "growth")]
    assert beyond == [None, None, "−54", *[None] * 5]


@pytest.mark.parametrize(
    ("code", "chart"), [("MAC", "outlook"), ("SYR", "analogues"), ("IRL", "analogues")]
)
def test_wild_years_do_not_flatten_a_chart(full_site, code, chart):
    rows = chart_spec(full_site / f"{code}.html", chart)["data"]["values"]
    assert any(key.endswith("_beyond") for row in rows for key in row)


def test_a_phone_has_a_menu_and_shows_figures_on_a_tap(visit, full_site):
    page = visit(full_site / "VNM.html", 375)
    plot = page.locator("[data-name=outlook] .plot")
    plot.scroll_into_view_if_needed()
    page.wait_for_timeout(100)
    plot.tap()
    assert "Growth" in page.inner_text("#vg-tooltip-element.visible")
    page.locator("nav").get_by_text("Why it grew").tap()
    assert 0 <= page.locator("#history h2").bounding_box()["y"] < 150


def test_a_chart_saves_with_its_words_and_page_one_prints_alone(visit, full_site):
    page = visit(full_site / "VNM.html")
    figure = page.locator("figure").first
    saved = {}
    for kind in "SVG", "PNG":
        with page.expect_download() as download:
            figure.get_by_label(f"Save as {kind}").click()
        saved[kind] = download.value.path().read_bytes()
    words = " ".join(ElementTree.fromstring(saved["SVG"]).itertext())
    for expected in "Vietnam", "per cent a year", "spring 2026 (2010–25)", "80% range":
        assert expected in words
    assert saved["PNG"].startswith(b"\x89PNG") and len(saved["PNG"]) > 30_000

    page.emulate_media(media="print")
    page.evaluate("scrollTo(0, 0)")
    last = page.locator(".page-one .method")
    assert "contains the IMF's" in last.inner_text()
    box = last.bounding_box()
    assert box["y"] + box["height"] < PRINTED_HEIGHT
    points = page.locator(".page-one svg text").evaluate_all(
        "all => all.map(t => 0.75 * t.getScreenCTM().a * parseFloat(t.getAttribute('font-size')))"
    )
    assert min(points) >= 7


def test_users_names_stay_text(visit, bundled, tmp_path):
    renames = [
        ("update dim_scenarios set label = $1 where scenario = $2", [name, scenario])
        for name, scenario in zip(
            HOSTILE, ["more_investment", "less_investment", "faster_productivity"], strict=True
        )
    ]
    renames += [
        (f"update {table} set group_name = $1 where group_name = 'G7'", [HOSTILE[2]])
        for table in bundled.sql(
            "from duckdb_columns() where column_name = 'group_name' and schema_name = 'main'"
        ).table_name
    ]
    site = write(altered(bundled, tmp_path, *renames), tmp_path / "site", ["VNM"])
    page = visit(site / "VNM.html")
    assert set(HOSTILE) <= set(page.locator("#change td").all_inner_texts())
    assert HOSTILE[0] in page.locator("[data-name=scenarios] svg").text_content()
    visit(site / "compare.html")
    page.fill("#search", HOSTILE[2])
    page.press("#search", "Enter")
    page.locator("thead").get_by_text(HOSTILE[2]).click()
    page.wait_for_url(lambda url: "compare.html" not in url)
    assert page.inner_text("h1") == HOSTILE[2]
    assert page.locator("img").count() == 0

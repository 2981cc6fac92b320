import shutil
from datetime import date
from xml.etree import ElementTree

import duckdb
import pytest
from playwright.sync_api import sync_playwright

from growthcast.errors import InputError
from growthcast.report.facts import World
from growthcast.report.site import write_site

from support.commands import contents_of, invoke

# Rich in data, poor in data, and outside the Penn World Table.
CODES = ["VNM", "SOM", "AFG"]
HOSTILE = ["<script>alert(1)</script>", "=1+1", "</script><img src=x onerror=alert(1)>"]


def write(database, out, codes=CODES):
    with duckdb.connect(database, read_only=True) as connection:
        write_site(connection, codes, out)
    return out


@pytest.fixture(scope="module")
def bundled_site(bundled, tmp_path_factory):
    return write(bundled.path, tmp_path_factory.mktemp("site") / "año 1")


@pytest.fixture(scope="module")
def full_site(full, tmp_path_factory):
    return write(full.path, tmp_path_factory.mktemp("site"))


@pytest.fixture(scope="module")
def browser():
    if not (chromium := shutil.which("chromium")):
        pytest.skip("needs chromium on the PATH")
    with sync_playwright() as playwright:
        yield playwright.chromium.launch(executable_path=chromium)


@pytest.fixture
def visit(browser):
    """Opens a page. A console message, an error, a dialog or a network request fails the test."""
    page = browser.new_page()
    faults = []
    page.on("console", lambda message: faults.append(message.text))
    page.on("pageerror", lambda error: faults.append(error))
    page.on("dialog", lambda dialog: (faults.append(dialog.message), dialog.dismiss()))
    page.on("request", lambda r: r.url.startswith(("file:", "blob:")) or faults.append(r.url))

    def open_page(path, width=1200):
        page.set_viewport_size({"width": width, "height": 900})
        page.goto(path.as_uri())
        page.wait_for_selector("body[data-drawn]")
        return page

    yield open_page
    page.close()
    assert faults == []


@pytest.mark.parametrize("site", ["bundled_site", "full_site"])
@pytest.mark.parametrize(("name", "width"), [("index", 375), ("VNM", 1200), ("VNM", 375)])
def test_every_chart_is_drawn_and_fits(request, visit, site, name, width):
    page = visit(request.getfixturevalue(site) / f"{name}.html", width)
    figures = page.locator("figure").all()
    assert len(figures) >= 5
    for figure in figures:
        assert figure.locator("svg .role-mark path").count() > 0
        assert "Source: " in figure.inner_text()
    assert "NaN" not in page.inner_html("main")
    assert "None" not in page.inner_text("main")
    assert page.evaluate("document.documentElement.scrollWidth") <= width


def test_search_leads_to_a_brief_with_the_warehouses_forecast(visit, bundled, bundled_site):
    page = visit(bundled_site / "index.html")
    page.fill("#search", "viet nam")
    [row] = page.locator(".economies tbody tr:visible").all()
    row.get_by_role("link").click()
    page.wait_for_url("**/VNM.html")
    summary = bundled.sql("from rpt_outlook_summary where country_code = 'VNM'").iloc[0]
    assert f"grow by {summary.five_year_growth_pct:.1f}% a year" in page.inner_text(".lead")


def test_table_sorts_and_links_only_the_briefs_asked_for(visit, bundled, bundled_site):
    page = visit(bundled_site / "index.html")
    links = page.locator(".economies a").evaluate_all("all => all.map(a => a.getAttribute('href'))")
    assert sorted(links) == sorted(f"{code}.html" for code in CODES)
    ranked = bundled.sql("from rpt_outlook_summary order by five_year_growth_pct").country_code
    for expected in ranked.iloc[-1], ranked.iloc[0]:
        page.get_by_role("button", name="Next five years").click()
        assert page.locator(".economies tbody tr").first.get_attribute("data-code") == expected


def test_chart_has_tooltips_and_saves_with_its_words(visit, bundled_site):
    page = visit(bundled_site / "VNM.html")
    figure = page.locator("figure").first
    figure.locator(".plot").hover()
    assert "Growth" in page.inner_text("#vg-tooltip-element")
    saved = {}
    for kind in "SVG", "PNG":
        with page.expect_download() as download:
            figure.get_by_label(f"Save as {kind}").click()
        saved[kind] = download.value.path().read_bytes()
    words = " ".join(ElementTree.fromstring(saved["SVG"]).itertext())
    for expected in "Vietnam is forecast", "per cent a year", "Source: growthcast", "80% range":
        assert expected in words
    assert saved["PNG"].startswith(b"\x89PNG") and len(saved["PNG"]) > 30_000


def test_scenario_names_stay_text(visit, bundled, tmp_path):
    database = shutil.copy(bundled.path, tmp_path / "planted.duckdb")
    with duckdb.connect(database) as connection:
        for name in HOSTILE:
            connection.execute(
                "insert into fct_scenario_differences select * replace ($1 as scenario) "
                "from fct_scenario_differences where scenario = 'more_investment'",
                [name],
            )
    page = visit(write(database, tmp_path / "site", ["VNM"]) / "VNM.html")
    assert set(HOSTILE) <= set(page.locator("#potential td").all_inner_texts())
    assert HOSTILE[0] in page.locator("[data-name=scenarios] svg").text_content()
    assert page.locator("img").count() == 0


def test_pages_say_what_is_old_or_missing(bundled_site):
    vietnam = (bundled_site / "VNM.html").read_text()
    assert "uses the bundled Penn World Table" in vietnam
    assert "<code>growthcast fetch weo</code>" in vietnam
    assert "<code>growthcast fetch baci</code>" in vietnam
    assert "does not cover this economy" in (bundled_site / "AFG.html").read_text()


def test_data_grow_old(full):
    with duckdb.connect(full.path, read_only=True) as connection:
        world = World(connection)
    origin = world.build["live_origin_year"]
    assert world.age_notice(date(origin + 2, 1, 1)) == ""
    assert f"end in {origin}" in world.age_notice(date(origin + 3, 1, 1))


def test_claims_carry_their_caveats(full, full_site):
    ratio = full.sql(
        "from rpt_real_time_test where method = 'combined' and origins = '1999-2018'"
    ).mae_ratio_to_imf.item()
    for name in "index", "VNM":
        text = (full_site / f"{name}.html").read_text()
        for caveat in "association, not cause", "hindsight", "two-digit", "since revised":
            assert caveat in text
        assert f"over all economies is {ratio:.2f} times" in text
    assert "The histories differ" in (full_site / "SOM.html").read_text()
    assert "The histories differ" not in (full_site / "VNM.html").read_text()


def test_every_economy_gets_a_page_and_other_files_stay(bundled, bundled_site, tmp_path):
    out = shutil.copytree(bundled_site, tmp_path / "site")
    (out / "notes.txt").write_text("mine")
    write(bundled.path, out, [])
    codes = bundled.sql("from dim_countries").country_code
    assert {path.stem for path in out.glob("*.html")} == {"index", *codes}
    assert (out / "notes.txt").read_text() == "mine"


def test_someone_elses_page_is_not_overwritten(bundled, tmp_path, monkeypatch):
    out = tmp_path / "site"
    out.mkdir()
    (out / "index.html").write_text("<h1>My site</h1>")
    before = contents_of(out)
    monkeypatch.setenv("GROWTHCAST_DB", str(bundled.path))
    result = invoke("report", "Vietnam", "--out", out)
    assert result.exit_code == 1
    assert "is not from a growthcast report" in " ".join(result.output.split())
    assert contents_of(out) == before
    with pytest.raises(InputError, match="needs a folder"):
        write(bundled.path, out / "index.html")

"""The report's folder."""

import re
import shutil
from datetime import date

import pytest

from growthcast.errors import InputError
from growthcast.report.facts import World
from growthcast.report.links import file_names
from growthcast.report.sections.provenance import age_notice
from growthcast.warehouse import connect

from support.commands import contents_of, invoke
from support.sites import FEW, write


def linked_from(page):
    return set(re.findall(r'href="([^"#]+\.html)', page.read_text()))


def test_every_economy_and_group_has_a_page_that_the_front_page_links(full, full_site):
    pages = {path.name for path in full_site.glob("*.html")}
    assert linked_from(full_site / "index.html") == pages
    assert {f"{code}.html" for code in full.sql("from dim_countries").country_code} <= pages
    groups = full.sql("from rpt_group_outlook_summary")
    assert sum(name.startswith("group-") for name in pages) == len(groups)


def test_no_page_links_to_a_brief_that_was_not_asked_for(bundled_site):
    pages = {path.name for path in bundled_site.glob("*.html")}
    assert {name for name in pages if len(name) == 8} == {f"{code}.html" for code in FEW}
    for name in pages:
        assert linked_from(bundled_site / name) <= pages


def test_a_second_report_keeps_earlier_briefs_linked_and_the_users_files(
    bundled, bundled_site, tmp_path
):
    out = shutil.copytree(bundled_site, tmp_path / "site")
    (out / "notes.html").write_text("mine")
    shutil.copy(out / "VNM.html", out / "VNM last year.html")
    gone = (out / "group-G7.html").read_text().replace("group-G7", "group-Gone")
    (out / "group-Gone.html").write_text(gone)
    write(bundled.path, out, ["KEN"])
    assert {"KEN.html", "VNM.html", "SOM.html"} <= linked_from(out / "index.html")
    unlinked = {path.name for path in out.glob("*.html")} - linked_from(out / "index.html")
    assert unlinked == {"notes.html", "VNM last year.html"}


def test_users_names_never_become_paths_or_share_a_file():
    names = ["../../x", "東南", "北西", "Côte A", "cote a", "index", "A" * 500]
    files = list(file_names(names).values())
    assert all(re.fullmatch(r"[A-Za-z0-9-]{1,70}\.html", name) for name in files)
    assert len({name.lower() for name in files} - {"index.html"}) == len(names)


def test_data_grow_old(full):
    with connect(full.path, read_only=True) as connection:
        world = World(connection)
    assert age_notice(world, date(world.origin + 2, 1, 1)) == ""
    assert f"end in {world.origin}" in age_notice(world, date(world.origin + 3, 1, 1))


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
        write(bundled.path, out / "index.html", FEW)

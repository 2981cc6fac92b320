"""Which files are asked for, and from where."""

import json
import re
from urllib.parse import parse_qs, urlsplit

import pytest

from growthcast.build import catalog
from growthcast.commands.fetch import connection
from growthcast.commands.fetch.publishers import known_sources
from growthcast.paths import data_dir
from growthcast.sources.publishers import ilo
from growthcast.sources.publishers.wdi import SERIES_IN_USE
from growthcast.sources.publishers.weo import SUBJECTS_IN_USE
from growthcast.sources.registry import readers

from support.commands import invoke
from support.publishers import pwt, wdi, weo, workbook, zipped
from support.server import SILENCE, Answer
from support.warehouse import ROOT

REAL_SOURCES = known_sources()
PAST = workbook(ngdp_rpch=[["ISOAlpha_3Code", "year", "S2020ngdp_rpch"], ["VNM", 2020, 2.7]])


def names_in(source):
    return {path.name for path in (data_dir() / source).glob("[!.]*")}


def releases(source):
    return set(catalog.read_source(source)["release"].to_pylist())


def dataverse(**ids):
    files = [{"dataFile": {"id": number, "filename": name}} for name, number in ids.items()]
    return json.dumps({"status": "OK", "data": {"latestVersion": {"files": files}}})


def api_reply(data_set, year):
    header = "STRUCTURE[;],STRUCTURE_ID,ACTION,COUNTRY,INDICATOR,FREQUENCY,TIME_PERIOD,OBS_VALUE\n"
    return header + f"dataflow,IMF.RES:{data_set}(9.0.0),R,VNM,NGDP_RPCH,A,{year},6.5\n"


def codes_in_models(pattern):
    files = [*(ROOT / "models").rglob("*.sql"), *(ROOT / "macros").rglob("*.sql")]
    text = "".join(file.read_text() for file in [*files, *(ROOT / "seeds/drivers").glob("*.csv")])
    return set(re.findall(pattern, text))


def test_every_source_has_a_reader_and_secure_addresses():
    assert set(REAL_SOURCES) <= set(readers())
    assert {name for name, source in REAL_SOURCES.items() if source.is_large} == {"baci", "atlas"}
    for source in REAL_SOURCES.values():
        urls = [source.listing_url, *source.known_urls.values(), *source.second_route_urls]
        assert all(url.startswith("https://") for url in urls)


def test_the_series_that_are_fetched_are_those_that_the_models_read(shared):
    assert codes_in_models(r"\b[A-Z]{2}\.[A-Z]{3}(?:\.[A-Z0-9]+)+") == set(SERIES_IN_USE)
    edition = (shared / "data/weo/dataset_2026-04_IMF.RES_WEO_9.0.0.csv").read_text()
    subjects = set(re.findall(r'"USA\.(\w+)\.A"', edition))
    assert codes_in_models(r"(?:'|weo:)([A-Z_]+)\b") & subjects <= set(SUBJECTS_IN_USE)


@pytest.fixture
def wdi_files(server, monkeypatch):
    """Three series, each of which the World Bank's stand-in gives at once."""
    codes = ["SP.POP.TOTL", "NY.GNP.PCAP.CD", "SI.POV.GINI"]
    monkeypatch.setattr("growthcast.commands.fetch.routes.SERIES_IN_USE", codes)
    server.answers = {code: zipped({f"API_{code}.csv": wdi(code=code)}) for code in codes}
    return server.answers


def test_a_year_that_the_world_bank_adds_under_the_same_date_arrives(wdi_files):
    for last_year in ("2010", "2011"):
        text = wdi(code="SP.POP.TOTL").replace("2010", last_year)
        wdi_files["SP.POP.TOTL"] = Answer(text, headers={"Last-Modified": "13 Jul 2026"})
        result = invoke("fetch", "wdi")
    assert "saved (1 of 3)" in result.stdout
    assert "up to date (3 of 3)" in result.stdout
    assert max(catalog.read_source("wdi")["year"].to_pylist()) == 2011


def test_a_slow_reply_is_announced_and_awaited(wdi_files, monkeypatch):
    monkeypatch.setattr(connection, "CONNECT_S", 0.3)
    monkeypatch.setattr(connection, "NOTICE_AFTER_S", 0.01)
    wdi_files["SP.POP.TOTL"] = Answer(wdi_files["SP.POP.TOTL"], delay_s=0.6)
    result = invoke("fetch", "wdi")
    assert "is slow to answer" in result.stdout
    assert len(names_in("wdi")) == 3


def test_one_silence_costs_only_its_own_file(wdi_files, impatient):
    wdi_files["SP.POP.TOTL"] = SILENCE
    assert invoke("fetch", "wdi").exit_code == 1
    assert names_in("wdi") == {"API_NY.GNP.PCAP.CD.zip", "API_SI.POV.GINI.zip"}


def test_a_new_pwt_release_is_found_by_the_doi_on_its_page(server):
    server.answers = {
        "ggdc/productivity": "<p>DOI: 10.34894/NEWONE. See also 10.34894/INZBF2.</p>",
        "NEWONE": dataverse(**{"pwt120.xlsx": 6, "pwt120.dta": 7, "pwt120_na_data.dta": 8}),
        "FABVLR": dataverse(**{"pwt110.dta": 554030}),
        "datafile/7$": pwt(base_year=2026),
    }
    assert invoke("fetch", "pwt").exit_code == 0
    assert (names_in("pwt"), releases("pwt")) == ({"pwt120.dta"}, {"12.0"})
    invoke("fetch", "pwt")
    assert server.asked("datafile/7$") == 1


def test_the_papers_pwt_never_arrives_alone_to_displace_the_bundled_one(server):
    server.answers["354098"] = pwt(base_year=2017)
    assert "11.0 (bundled)" in invoke("fetch", "pwt").stdout
    assert not names_in("pwt")


@pytest.mark.parametrize(
    ("source", "listing", "reply", "newest", "known"),
    [
        (
            "wpp",
            "downloads.json",
            '{"File": [{"Path": "assets/Excel Files/1 (S)/WPP2027_PopulationByAge5GroupSex_Medium'
            '.csv.gz"}, {"Path": "assets/WPP2027_PopulationByAge5GroupSex_Percentage.csv.gz"}]}',
            "population.un.org/wpp/assets/Excel Files/1 (S)/WPP2027_PopulationByAge5GroupSex_Medi",
            "WPP2024_Pop",
        ),
        (
            "wgi",
            "governance-indicators",
            '<a href="/d/wgidataset_with_sourcedata-2025.xlsx"><a href="/d/wgidataset-2027.xlsx">',
            "www.worldbank.org/d/wgidataset-2027.xlsx",
            "sourcedata-2026",
        ),
        (
            "wui",
            "/data/$",
            "<a title='WUI_Data.xlsx' href='/wp-content/uploads/2027/01/WUI_Data.xlsx?a=1&amp;b'>",
            "worlduncertaintyindex.com/wp-content/uploads/2027/01/WUI_Data.xlsx?a=1&b",
            "2026/07",
        ),
        (
            "baci",
            "bdd_modele",
            '<a href="/b/BACI_HS17_V202701.zip"><a href="/b/BACI_HS92_V202701.zip">',
            "www.cepii.fr/b/BACI_HS92_V202701.zip",
            "V202601",
        ),
        (
            "atlas",
            "T4CHWJ",
            dataverse(**{"hs92_country_year.csv": 1, "hs92_country_product_year_4.csv": 2}),
            "dataverse.harvard.edu/api/access/datafile/2",
            "13685110",
        ),
    ],
    ids=lambda value: value[:5],
)
def test_the_listed_release_is_tried_first_and_the_known_one_next(
    server, source, listing, reply, newest, known
):
    server.answers[listing] = reply
    invoke("fetch", source)
    _, first, second = server.requests
    assert first.startswith(newest)
    assert known in second


def test_a_later_weo_is_found_at_its_new_address_and_the_api_is_left_alone(server):
    server.answers = {
        "IMF.RES:WEO$": '<a href="/NEW/WEOApr2027all.xlsx"><a href="/ID/WEOhistorical.xlsx">',
        "NEW/WEOApr2027all": weo("April 2027", first_year=2026),
        "ID/WEOhistorical": PAST,
    }
    result = invoke("fetch", "weo")
    assert result.exit_code == 0
    assert re.search(r"weo +done +2027-04", result.stdout)
    assert not server.asked("attributes=dataset")


@pytest.mark.parametrize("refusal", [Answer(status=403), SILENCE])
def test_without_the_portal_the_api_gives_the_newest_weo_and_its_spring(server, impatient, refusal):
    server.answers = {
        r"^(data|www)\.imf\.org": refusal,
        "attributes=dataset": "COUNTRY,PUBLICATION_DATE\nUSA,2027-10-12T02:00:00Z\n",
        "IMF.RES,WEO/": api_reply("WEO", 2032),
        "WEO_2027_APR_VINTAGE": api_reply("WEO_2027_APR_VINTAGE", 2032),
    }
    result = invoke("fetch", "weo")
    assert releases("weo") == {"2027-04", "2027-10"}
    assert "WEOhistorical.xlsx was not saved" in result.stderr or refusal is SILENCE
    assert re.search(r"weo +incomplete +2027-10", result.stdout)
    invoke("fetch", "weo")
    assert server.asked("IMF.RES,WEO/") == 1


def test_large_files_wait_to_be_named_and_the_table_lists_every_other_source(server):
    result = invoke("fetch")
    assert not server.asked("cepii|harvard")
    for name, source in REAL_SOURCES.items():
        row = rf"\b{name} incomplete \S+ (\(bundled\) )?{re.escape(source.cost_of_absence)}"
        assert bool(re.search(row, " ".join(result.stdout.split()))) != source.is_large


def test_the_ilo_is_asked_for_the_groups_in_use_and_replaces_an_earlier_download(server):
    """Its server builds each table on request, and the whole one is ten times as long."""
    header = "ref_area,indicator,sex,classif1,time,obs_value\n"
    row = "VNM,EAP_2WAP_SEX_AGE_RT,SEX_F,AGE_AGGREGATE_Y25-54,2024,{}\n"
    earlier = data_dir() / "ilo" / "EAP_2WAP_SEX_AGE_RT_A.csv"
    earlier.parent.mkdir(parents=True)
    earlier.write_text(header + row.format(80))
    server.answers["EAP_2WAP"] = header + row.format(85)
    invoke("fetch", "ilo")
    assert catalog.read_source("ilo")["value"].to_pylist() == [85]
    asked = parse_qs(urlsplit(server.requests[0]).query)
    assert asked["sex"][0].split() == list(ilo.SEXES)
    assert asked["classif1"][0].split() == list(ilo.AGE_GROUPS)

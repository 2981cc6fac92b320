"""A newcomer's `fetch` and `build`, against publishers who serve their real files."""

import re

import pandas as pd
import pytest

from growthcast.paths import data_dir
from growthcast.sources.publishers.wdi import SERIES_IN_USE
from growthcast.sources.publishers.weo import SUBJECTS_IN_USE

from support.commands import invoke
from support.publishers import zipped
from support.server import SILENCE, Answer

FILES = {
    "datafile/554030": "data/pwt/pwt110.dta",
    "datafile/354098": "data/pwt/pwt1001.dta",
    "WEOhistorical": "data/weo/WEOhistorical.xlsx",
    "weoapr2025all": "data/weo/WEOApr2025all.xls",
    "WPP2024_Pop": "data/wpp/WPP2024_PopulationByAge5GroupSex_Medium_5yearly.csv.gz",
    "EAP_2WAP": "data/ilo/EAP_2WAP_SEX_AGE_RT_A.csv.gz",
    "SDG_1041": "data/ilo/SDG_1041_NOC_RT_A.csv.gz",
    "wgidataset": "samples/publishers/wgidataset_2023_update.xlsx",
    "WUI_Data": "data/wui/WUI_Data.xlsx",
    "broad.xlsx": "data/bis_eer/broad.xlsx",
    "WuXiaShadowRate": "data/wu_xia/WuXiaShadowRate.xlsx",
}


def wdi_zips(folder, poverty):
    header, *rows = (folder / "WDICSV.csv").read_text().splitlines(keepends=True)
    rows += poverty.read_text().splitlines(keepends=True)[1:]
    for code in SERIES_IN_USE:
        own = [file.read_text() for file in folder.glob(f"API_{code}_DS2*")]
        text = own[0] if own else header + "".join(row for row in rows if code in row)
        yield rf"indicator/{re.escape(code)}\?", zipped({f"API_{code}_DS2.csv": text})


def as_api_reply(export):
    """The portal's export as the API gives it: a row an observation, in persons and dollars."""
    table = pd.read_csv(export)
    table[["COUNTRY", "INDICATOR", "FREQUENCY"]] = table["SERIES_CODE"].str.split(".", expand=True)
    table = table[table["INDICATOR"].isin(SUBJECTS_IN_USE)].assign(DATAFLOW=table["DATASET"])
    key, years = ["DATAFLOW", "COUNTRY", "INDICATOR", "FREQUENCY"], list(table.filter(regex=r"^\d"))
    rows = table.melt([*key, "SCALE"], years, "TIME_PERIOD", "OBS_VALUE")
    rows["OBS_VALUE"] *= rows.pop("SCALE").map({"Units": 1, "Millions": 1e6, "Billions": 1e9})
    return rows.to_csv(index=False)


@pytest.fixture
def troubled(server, shared, monkeypatch):
    """The IMF refuses its workbooks, FRED hangs, and the BIS's API is gone."""
    data = shared / "data"
    server.answers = {address: (shared / file).read_bytes() for address, file in FILES.items()}
    server.answers |= dict(wdi_zips(data / "wdi", shared / "samples/WDI_poverty.csv"))
    server.answers |= {
        "datasets/IMF.RES:WEO": '<a href="/new/en/WEOApr2026all.xlsx">',
        r"all\.xlsx": Answer(status=403),
        "attributes=dataset": "COUNTRY,PUBLICATION_DATE\nUSA,2026-04-14T13:00:00Z\n",
        "IMF.RES,WEO/": as_api_reply(data / "weo/dataset_2026-04_IMF.RES_WEO_9.0.0.csv"),
        "fredgraph": SILENCE,
    }
    monkeypatch.setattr("growthcast.commands.fetch.connection.SILENCE_S", 3)


def test_the_outlook_is_the_one_from_the_publishers_own_files(troubled, full, build):
    result = invoke("fetch")
    # The known addresses also name an edition that is later than these files.
    assert "Not every file of weo, fred arrived" in result.stderr
    fetched = build(data=data_dir(), select="+rpt_outlook_summary")
    # Liechtenstein's IMF figure is from October 2025, an edition that this server lacks.
    query = """
        select *, five_year_growth_pct - signals_pp as without_signals_pct
        from rpt_outlook_summary join (
            select country_code, origin_year, avg(exports_pp + news_pp) as signals_pp
            from intermediate.int_blends where horizon_years <= 5 group by all
        ) using (country_code, origin_year)
        where imf_five_year_growth_pct notnull and country_code != 'LIE' order by country_code
    """
    ours, theirs = fetched.sql(query), full.sql(query)
    same = ["country_code", "origin_year", "imf_five_year_growth_pct"]
    pd.testing.assert_frame_equal(ours[same], theirs[same])
    # The shared folder also has trade files and more editions, which the two signals read.
    gaps = (ours["without_signals_pct"] - theirs["without_signals_pct"]).abs()
    assert gaps.median() < 0.05
    assert gaps.max() < 0.3

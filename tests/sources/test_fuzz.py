"""Whatever happens to a file, a reader gives the right figures or an InputError."""

import csv
import gzip
import io
import random

import pytest
from hypothesis import HealthCheck, given, settings
from hypothesis import strategies as st

from growthcast.errors import InputError
from growthcast.sources.own import indicators, own_figures
from growthcast.sources.recognition import recognise

from support.publishers import OWN, pwt, wdi, weo, workbook, zipped

SAMPLES = {
    "own_figures.csv": OWN.encode(),
    "own_figures.xlsx": workbook(a=[line.split(",") for line in OWN.splitlines()]),
    "pwt110.csv": pwt().encode(),
    "API_X_DS2_en.csv": wdi().encode(),
    "API_X_DS2_en.zip": zipped({"a.csv": wdi()}),
    "WEOApr2011all.xls": weo().encode("utf-16-le"),
    "WEOApr2011all.csv.gz": gzip.compress(weo().encode(), mtime=0),
    "FEDFUNDS.csv": b"observation_date,FEDFUNDS\n2020-01-01,1.55\n2020-02-01,1.58\n",
}


@pytest.mark.parametrize("name", SAMPLES)
def test_damaged_bytes_never_crash_a_reader(put, name, rounds=40):
    chance, refusals = random.Random(0), 0
    for _ in range(rounds):
        content = bytearray(SAMPLES[name])
        at = chance.randrange(len(content))
        insert = chance.choice([b"", b'"', b",", b"\n", b"\t", b"\0", chance.randbytes(2)])
        content[at : at + chance.choice([0, 1, 5, len(content)])] = insert
        path = put(name, bytes(content))
        try:
            recognise(path).read(path)
        except InputError:
            refusals += 1
    assert refusals > 0


@settings(
    derandomize=True,
    max_examples=100,
    deadline=None,
    suppress_health_check=[HealthCheck.function_scoped_fixture],
)
@given(
    thousandths=st.lists(st.integers(-(10**10), 10**10), min_size=1, max_size=4),
    separator=st.sampled_from(",;\t|"),
    marks=st.sampled_from([("", "."), (",", "."), ("", ","), (" ", ",")]),
    encoding=st.sampled_from(["utf-8", "utf-8-sig", "cp1252", "utf-16", "utf-16-le"]),
    title=st.sampled_from(["", "Prévisions; 2025, revised\n\n"]),
)
def test_saved_figures_come_back_or_are_called_ambiguous(
    put, thousandths, separator, marks, encoding, title
):
    values = [number / 1000 for number in thousandths]
    local = str.maketrans(dict(zip(",.", marks, strict=True)))
    writer = csv.writer(text := io.StringIO(), delimiter=separator)
    writer.writerow(indicators.REQUIRED)
    for year, value in enumerate(values, start=2000):
        cell = f"{value:,}".removesuffix(".0").translate(local)
        writer.writerow(["Türkiye", "capital_stock_musd", year, cell])
    path = put("own_figures.csv", (title + text.getvalue()).encode(encoding))
    try:
        figures = own_figures.read(path)
    except InputError as error:
        assert "ambiguous" in str(error)
    else:
        assert figures["value"].tolist() == values
        assert set(figures["country_code"]) == {"TUR"}

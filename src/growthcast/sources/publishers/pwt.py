"""Penn World Table."""

import re
from pathlib import Path

import numpy as np
import pandas as pd

from growthcast.errors import InputError
from growthcast.paths import BUNDLED_DIR
from growthcast.sources.formats.checks import between, covers, typically
from growthcast.sources.formats.codes import to_iso3_or_own
from growthcast.sources.formats.endings import refuse_lost_ending
from growthcast.sources.formats.files import damaged, names_of
from growthcast.sources.formats.layouts import stack_columns
from growthcast.sources.formats.numbers import refuse_cells
from growthcast.sources.formats.tables import read_table, to_years
from growthcast.sources.reader import Reader

BUNDLED_PWT = BUNDLED_DIR / "pwt110.csv.gz"
NEEDED_SERIES = [
    *("rgdpna", "rnna", "pop", "emp", "hc", "delta", "labsh"),
    *("rgdpe", "rgdpo", "cgdpo", "cn", "ccon", "pl_gdpo"),
]
SERIES = [*NEEDED_SERIES, "csh_i", "csh_x", "csh_m"]
# The flag's labels in Stata, Excel and R, and the codes under them.
OUTLIER_WORDS = r"outlier|yes|true|1([.,]0+)?"
REGULAR_WORDS = r"regular|no|false|0([.,]0+)?|na|nan|\.|"
# The search for analogues grows with the square of the panel.
MOST_ROWS = 300_000
# Where 11.0 ends. A file that runs further may be a later release, which only its name tells.
LAST_YEAR_KNOWN = 2023
# Newest first: a few economies' figures also meet in an earlier release's base year.
RELEASE_BY_BASE_YEAR = {2021: "11.0", 2017: "10.01", 2011: "9.1"}
# If a file lacks its base year, its name tells the release. Failing that, so does a year or an
# economy that a release was the first to hold.
RELEASE_BY_NAME = {"91": "9.1", "100": "10.01", "110": "11.0"}
NEW_IN_RELEASE = {"11.0": (2020, ["SSD", "SOM"]), "10.01": (2018, ["GUY"])}


def read(path: Path) -> pd.DataFrame:
    table = read_table(path, ["countrycode", "year", *NEEDED_SERIES], {"isocode": "countrycode"})
    if len(table) > MOST_ROWS:
        raise InputError(
            f"{path.name}: it has {len(table):,} rows, and a build takes at most {MOST_ROWS:,} "
            "(the Penn World Table has about 14,000). Split it, and build each part on its own."
        )
    figures = stack_columns(table, table[[]], [name for name in SERIES if name in table], path)
    if (figures["value"].abs() > np.finfo("float32").max).any():
        raise damaged(path, "it holds a number too large for the Penn World Table")
    series = figures.pivot(columns="heading", values="value")
    # The publisher stores single precision: every format then gives the same numbers.
    series = series.reindex(columns=SERIES).astype("float32").astype("float64")
    table = table.loc[series.index]
    series = series.assign(
        year=to_years(table["year"], path),
        i_outlier=_is_outlier(table, path),
        publisher_code=table["countrycode"],
        # This table says which economies there are, so it may bring its own, such as provinces.
        **to_iso3_or_own(table["countrycode"], table.get("country")),
    )
    # Every economy has the last year. So an extract ends with that year, and a cut file does not.
    if len(series) and series["year"].iloc[-1] < series["year"].max():
        refuse_lost_ending(series["country_code"], path)
    return series.assign(release=_release(series, path))


def _is_outlier(table: pd.DataFrame, path: Path) -> pd.Series:
    """The publisher's flag on years whose price level is implausible. No flag means sound."""
    cells = table.get("i_outlier", pd.Series("", table.index)).astype("str").fillna("")
    is_outlier = cells.str.fullmatch(OUTLIER_WORDS, case=False)
    is_known = is_outlier | cells.str.fullmatch(REGULAR_WORDS, case=False)
    refuse_cells(cells, ~is_known, path, "is neither Outlier (1) nor Regular (0)")
    return is_outlier


def _release(table: pd.DataFrame, path: Path) -> str:
    """The files don't name their release, but current and chained GDP meet in its base year."""
    later = re.search(r"pwt(1[1-9])\.?(\d\d?)\b", names_of(path))
    if later and table["year"].max() > LAST_YEAR_KNOWN:
        return f"{later[1]}.{later[2]}"
    for year, release in RELEASE_BY_BASE_YEAR.items():
        rows = table[table["year"] == year].dropna(subset=["cgdpo", "rgdpo"])
        if np.isclose(rows["cgdpo"], rows["rgdpo"], rtol=1e-4).sum() > len(rows) / 2:
            return release
    if named := re.search(rf"pwt_?({'|'.join(RELEASE_BY_NAME)})", names_of(path).replace(".", "")):
        return RELEASE_BY_NAME[named[1]]
    for release, (year, economies) in NEW_IN_RELEASE.items():
        if (table["year"] >= year).any() or table["country_code"].isin(economies).any():
            return release
    return "9.1"


READER = Reader(
    source="pwt",
    recognises=lambda preview: preview.has_header("year", "rgdpna"),
    read=read,
    columns={"release": "str", "country_code": "str", "own_name": "str", "year": "int32"}
    | dict.fromkeys(SERIES, "float64")
    | {"i_outlier": "bool"},
    bundled=BUNDLED_PWT,
    file_names=r"pwt[\d._]*",
    key=("country_code", "year"),
    checks=[
        *(between(level, 0, None) for level in ("rgdpna", "rnna", "emp")),
        between("pop", 0, 3000, "millions"),
        between("hc", 0.5, 10),
        between("labsh", 0, 1, "a fraction"),
        between("delta", 0, 0.5, "a fraction"),
        typically("csh_i", 0, 1, "fractions"),
        covers(150),
    ],
    newest_by="release",
)

"""Penn World Table."""

from pathlib import Path

import numpy as np
import pandas as pd

from growthcast.paths import BUNDLED_DIR
from growthcast.sources.reader import Reader

BUNDLED_PWT = BUNDLED_DIR / "pwt91.csv.gz"
SERIES = [
    *("rgdpna", "rnna", "pop", "emp", "hc", "delta", "labsh"),
    *("rgdpe", "rgdpo", "cgdpo", "cn", "ccon", "csh_i", "csh_x", "csh_m", "pl_gdpo"),
]
RELEASE_BY_BASE_YEAR = {2011: "9.1", 2017: "10.01", 2021: "11.0"}
# For a file cut off before its base year: an economy that each release was the first to hold.
RELEASE_BY_NEW_ECONOMY = {"SSD": "11.0", "SOM": "11.0", "GUY": "10.01"}


def read(path: Path) -> pd.DataFrame:
    table = pd.read_stata(path) if path.suffix == ".dta" else pd.read_csv(path)
    # The publisher stores single precision: every format then gives the same numbers.
    table[SERIES] = table[SERIES].astype("float32")
    table = table.rename(columns={"countrycode": "country_code"})
    return table.assign(release=_release(table)).dropna(subset=SERIES, how="all")


def _release(table: pd.DataFrame) -> str:
    """The files don't name their release, but current and chained GDP meet in its base year."""
    for year, release in RELEASE_BY_BASE_YEAR.items():
        rows = table[table["year"] == year].dropna(subset=["cgdpo", "rgdpo"])
        if len(rows) and np.allclose(rows["cgdpo"], rows["rgdpo"], rtol=1e-4):
            return release
    economies = set(table["country_code"])
    return next((r for code, r in RELEASE_BY_NEW_ECONOMY.items() if code in economies), "9.1")


READER = Reader(
    source="pwt",
    recognises=lambda preview: preview.has_header("countrycode", "year", "rgdpna"),
    read=read,
    columns={"release": "str", "country_code": "str", "year": "int32"}
    | dict.fromkeys(SERIES, "float64"),
    bundled=BUNDLED_PWT,
)

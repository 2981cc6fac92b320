"""Building a warehouse as a user would, and querying it."""

import os
import shutil
import subprocess
import sys
from dataclasses import dataclass
from json import dumps
from pathlib import Path

import duckdb
import pandas as pd

from growthcast.sources.publishers.pwt import BUNDLED_PWT
from growthcast.warehouse import search_marts

ROOT = Path(__file__).parents[2]
SHARED = ROOT.parent / "shared"
FEW_ECONOMIES = [
    "AUS",
    "BRA",
    "CHN",
    "DEU",
    "EGY",
    "GHA",
    "IDN",
    "IND",
    "JPN",
    "KEN",
    "KHM",
    "KOR",
    "MEX",
    "THA",
    "USA",
    "VNM",
    "ZAF",
    "ZWE",
]


@dataclass(frozen=True)
class Warehouse:
    path: Path
    ok: bool = True
    output: str = ""

    def sql(self, query, *parameters):
        with duckdb.connect(self.path, read_only=True) as connection:
            return search_marts(connection).execute(query, parameters).df()


def dbt_command(folder, *, data=None, select=None, settings=None, command="run", project=ROOT):
    """Arguments for `subprocess` that run dbt with everything it writes inside `folder`."""
    arguments = [sys.executable, "-m", "dbt.cli.main", *command.split(), "--no-use-colors"]
    arguments += ["--project-dir", project, "--profiles-dir", project]
    arguments += ["--target-path", folder / "target", "--log-path", folder / "logs"]
    arguments += ["--vars", dumps(settings)] if settings else []
    arguments += ["--select", select] if select else []
    environment = os.environ | {
        "GROWTHCAST_DATA": str(data or ""),
        "GROWTHCAST_DB": "growthcast.duckdb",
    }
    return {"args": arguments, "cwd": folder, "env": environment, "text": True}


def run_dbt(folder, *, check=True, **options):
    finished = subprocess.run(
        **dbt_command(folder, **options), stdout=subprocess.PIPE, stderr=subprocess.STDOUT
    )
    assert finished.returncode == 0 or not check, finished.stdout[-6000:]
    return Warehouse(folder / "growthcast.duckdb", finished.returncode == 0, finished.stdout)


def write_pwt(folder, *, table=None, last_year=9999):
    """Put a few economies of a PWT table, by default the bundled one, in a data folder.

    A cut of the bundled release would be built within the whole world, so this one passes for
    release 9.1: by its name, and as no year shows it to be the base year.
    """
    table = pd.read_csv(BUNDLED_PWT) if table is None else table
    kept = table["countrycode"].isin(FEW_ECONOMIES) & (table["year"] <= last_year)
    folder.mkdir(exist_ok=True)
    table[kept].assign(rgdpo=table["rgdpo"] * 1.001).to_csv(folder / "pwt91.csv", index=False)
    return folder


def edited_project(folder, file, old, new):
    """A copy of the dbt project with one edit."""
    for name in ("analyses", "macros", "models", "python_models", "seeds", "tests/dbt"):
        shutil.copytree(ROOT / name, folder / name)
    for name in ("dbt_project.yml", "profiles.yml"):
        shutil.copy(ROOT / name, folder)
    text = (folder / file).read_text()
    assert old in text
    (folder / file).write_text(text.replace(old, new))
    return folder


def assert_same_rows(first, second, query):
    """The same rows in both warehouses, whatever their order, to within rounding."""
    frames = [warehouse.sql(query) for warehouse in (first, second)]
    # Sums may differ in their last digit, which must not decide the order.
    floats = list(frames[0].select_dtypes("floating"))
    order = [name for name in frames[0] if name not in floats] + floats
    left, right = (
        frame.loc[frame.round(dict.fromkeys(floats, 6)).sort_values(order).index]
        for frame in frames
    )
    pd.testing.assert_frame_equal(
        left.reset_index(drop=True), right.reset_index(drop=True), rtol=1e-7, atol=1e-7, obj=query
    )

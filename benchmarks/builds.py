"""Whole builds, start-up and dbt's tests included: on GROWTHCAST_DATA, or the bundled data."""

import compileall
from dataclasses import replace
from functools import partial
from pathlib import Path
from tempfile import TemporaryDirectory

import duckdb
import numpy as np
import pandas as pd

from benchmarks.harness import Record, measure, run_growthcast
from benchmarks.releases import LAST_RELEASE, unpack_release
from growthcast.paths import data_dir
from growthcast.sources.publishers.pwt import BUNDLED_PWT

FIGURE = "country,indicator,year,value\nVNM,{},{},{}\n"
SCENARIO = "scenario,country,lever,from_year,to_year,value\nplan,VNM,investment_change_pp,,,{}\n"
REBUILDS = 3


def desk_with(folder: Path, data: Path | None) -> Path:
    """A working folder whose data folder links to these files, and has a scenario of the user's."""
    (folder / "data").mkdir(parents=True)
    if data:
        (folder / "data" / "publishers").symlink_to(data)
    (folder / "data" / "scenarios.csv").write_text(SCENARIO.format(2))
    return folder


def build(desk: Path, *options: str, **variables: str) -> None:
    """With its own cache of compiled kernels, so that the first build compiles them all."""
    variables |= {"GROWTHCAST_DATA": "data", "GROWTHCAST_DB": "growthcast.duckdb"}
    run_growthcast(desk, "build", *options, NUMBA_CACHE_DIR=str(desk / "kernels"), **variables)


def write_provinces(data: Path, copies: int) -> Path:
    """Each economy of the bundled table gains made-up provinces, 2% apart."""
    table, noise = pd.read_csv(BUNDLED_PWT), np.random.default_rng(0)
    provinces = pd.concat(
        table.assign(countrycode=table["countrycode"] + f"_{copy}") if copy else table
        for copy in range(copies)
    )
    for series in ("rgdpna", "rgdpe", "rnna", "emp"):
        provinces[series] *= noise.normal(1, 0.02, len(provinces))
    data.mkdir()
    provinces.to_csv(data / "pwt110.csv.gz", index=False)
    return data


def time_builds(size: str, desk: Path) -> list[Record]:
    records = [measure("build from nothing", size, partial(build, desk), repeat=False)]
    with duckdb.connect(desk / "growthcast.duckdb", read_only=True) as warehouse:
        query = "select live_origin_year from dim_countries where country_code = 'VNM'"
        [(origin,)] = warehouse.execute(query).fetchall()
    edits = {
        "build again, nothing changed": {},
        "build after a scenario": {"scenarios.csv": SCENARIO.format(3)},
        "build after an adjustment": {
            "adjustments.csv": FIGURE.format("growth_change_pp", origin + 3, -0.5)
        },
        "build after a newer growth figure": {
            "own_figures.csv": FIGURE.format("real_gdp_growth_pct", origin + 1, 6.8)
        },
        "build after a figure of the past": {
            "revisions/own_figures.csv": FIGURE.format("real_gdp_growth_pct", 2022, 8.3)
        },
    }
    for work, files in edits.items():
        for name, text in files.items():
            (desk / "data" / name).parent.mkdir(exist_ok=True)
            (desk / "data" / name).write_text(text)
        records.append(measure(work, size, partial(build, desk), repeat=False))
    return records


def against_last_release(folder: Path, data: Path | None) -> list[Record]:
    """Each build beside the last release's first, and then the file's size over many rebuilds."""
    release = unpack_release(LAST_RELEASE, folder / "release")
    compileall.compile_dir(folder / "release" / "src", quiet=1)
    theirs = partial(build, desk_with(folder / "theirs", data), **release)
    peer_s = measure("", "", theirs, repeat=False).ours_s
    desk = desk_with(folder / "ours", data)
    records = [
        replace(r, peer="the last release's first build", peer_s=peer_s, ratio=peer_s / r.ours_s)
        for r in time_builds("the data folder" if data else "bundled data", desk)
    ]
    sizes = []
    for _ in range(REBUILDS):
        rebuild = measure("", "", partial(build, desk, "--full-refresh"), repeat=False)
        sizes.append((desk / "growthcast.duckdb").stat().st_size)
    size = f"at most {max(sizes) / 1e6:.0f} MB over {REBUILDS} rebuilds"
    return [*records, replace(rebuild, work="build with --full-refresh", size=size)]


def run(scale: int) -> list[Record]:
    with TemporaryDirectory() as name:
        folder = Path(name)
        if scale > 1:
            desk = desk_with(folder / "large", write_provinces(folder / "provinces", scale))
            return time_builds(f"{scale} times the bundled economies", desk)
        return against_last_release(folder, data_dir() if data_dir().is_dir() else None)

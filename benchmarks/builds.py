"""Whole builds, start-up and dbt's tests included: on the bundled data, then on GROWTHCAST_DATA."""

import os
import subprocess
import sys
from functools import partial
from pathlib import Path
from tempfile import TemporaryDirectory

from benchmarks.harness import Record, measure
from growthcast.paths import data_dir


def build(folder: str, data: Path, *options: str) -> None:
    """With its own cache of compiled kernels, so that the first build compiles them all."""
    variables = {"GROWTHCAST_DATA": str(data), "GROWTHCAST_DB": "growthcast.duckdb"}
    variables["NUMBA_CACHE_DIR"] = str(Path(folder, "kernels"))
    command = [sys.executable, "-m", "growthcast", "build", *options]
    subprocess.run(
        command, cwd=folder, env=os.environ | variables, stdout=subprocess.DEVNULL, check=True
    )


def run(scale: int) -> list[Record]:
    if scale != 1:
        return []
    steps = {
        "build from nothing": [],
        "build again, nothing changed": [],
        "build after a scenario edit": ["--select", "raw_scenarios+"],
    }
    folders = {"bundled data": Path("no data")}
    if data_dir().is_dir():
        folders["the data folder"] = data_dir()
    records = []
    for size, data in folders.items():
        with TemporaryDirectory() as folder:
            for work, options in steps.items():
                job = partial(build, folder, data, *options)
                records.append(measure(work, size, job, repeat=False))
    return records

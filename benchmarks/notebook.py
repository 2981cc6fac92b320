"""The Python interface, once warm."""

import os
import subprocess
import sys
from tempfile import TemporaryDirectory

import pandas as pd

import growthcast as gc
from benchmarks.harness import Record, a_warehouse, measure


def ten_year_mean(history: pd.DataFrame) -> pd.DataFrame:
    first = history.index[-1] + 1
    return pd.DataFrame([history.tail(10).mean()] * 5, index=range(first, first + 5))


CALLS = {
    "import, with Python's start": lambda: subprocess.run(
        [sys.executable, "-c", "import growthcast"], check=True
    ),
    "gc.sql": lambda: gc.sql("from dim_countries"),
    "gc.outlook": lambda: gc.outlook("Kenya", "ASEAN"),
    "gc.what_if": lambda: gc.what_if("Kenya", investment_change_pp=3),
    "gc.check": lambda: gc.check("Kenya", [5.3, 5.4, 5.5]),
    "gc.chart": lambda: gc.chart("Kenya"),
    "gc.backtest": lambda: gc.backtest(ten_year_mean),
}


def run(scale: int) -> list[Record]:
    """On the warehouse at GROWTHCAST_DB, or else on a new one. Its size is the only size."""
    if scale != 1:
        return []
    with TemporaryDirectory() as folder:
        os.environ.update(a_warehouse(folder))
        return [measure(work, "the warehouse", call) for work, call in CALLS.items()]

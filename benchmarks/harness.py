"""Timing our code and a peer's side by side."""

import importlib
import os
import subprocess
import sys
import threading
import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from dataclasses import dataclass
from pathlib import Path
from typing import Any

import duckdb
import psutil

from growthcast.paths import data_dir, database_path

REPEAT_FOR_S = 2


@dataclass(frozen=True)
class Record:
    work: str
    size: str
    ours_s: float
    peer: str | None = None
    peer_s: float | None = None
    ratio: float | None = None
    peak_mb: float | None = None


def run_subject(subject: str, scale: int) -> list[Record]:
    return importlib.import_module(f"benchmarks.{subject}").run(scale)


def run_growthcast(folder: str | Path, *arguments: str, **variables: str) -> None:
    """One command in a process of its own, with these environment variables added."""
    command = [sys.executable, "-m", "growthcast", *arguments]
    subprocess.run(
        command, cwd=folder, env=os.environ | variables, stdout=subprocess.DEVNULL, check=True
    )


def a_warehouse(folder: str) -> dict[str, str]:
    """The variables that name the warehouse at GROWTHCAST_DB, or else a new one in this folder."""
    database = database_path() if database_path().exists() else Path(folder, "new.duckdb")
    data = str(data_dir()) if data_dir().is_dir() else ""
    settings = {"GROWTHCAST_DB": str(database), "GROWTHCAST_DATA": data}
    if not database.exists():
        run_growthcast(folder, "build", **settings)
    return settings


def quiet_duckdb() -> duckdb.DuckDBPyConnection:
    """Without the progress bar, which would write into the table of results."""
    return duckdb.connect().execute("set enable_progress_bar = false")


def measure(work: str, size: str, ours: Callable[[], Any], *, repeat: bool = True) -> Record:
    """Time `ours` alone. With `repeat=False` it runs once: a cold start, or a long job."""
    with peak_memory() as peak_mb:
        _, seconds = best_time(ours) if repeat else _timed(ours)
    return Record(work, size, seconds, peak_mb=peak_mb())


def compare(
    work: str,
    size: str,
    ours: Callable[[], Any],
    peer_name: str,
    peer: Callable[[], Any],
    agree: Callable[[Any, Any], Any],
) -> Record:
    """Time both; `agree(our_answer, peer_answer)` must assert that they did the same job."""
    with peak_memory() as peak_mb:
        our_answer, ours_s = best_time(ours)
    peer_answer, peer_s = best_time(peer)
    agree(our_answer, peer_answer)
    return Record(work, size, ours_s, peer_name, peer_s, peer_s / ours_s, peak_mb())


def best_time(job: Callable[[], Any]) -> tuple[Any, float]:
    """The fastest of several runs. Only a job of over 20 s, where warm-up is slight, runs once."""
    answer, first_s = _timed(job)
    times: list[float] = []
    while first_s < 20 and sum(times) < REPEAT_FOR_S and len(times) < 20:
        times.append(_timed(job)[1])
    return answer, min([first_s, *times])


@contextmanager
def peak_memory() -> Iterator[Callable[[], float]]:
    """Samples how far resident memory, child processes included, rises above its start, in MB."""
    process, done = psutil.Process(), threading.Event()
    samples = [process.memory_info().rss]

    def sample() -> None:
        while not done.wait(0.05):
            with suppress(psutil.Error):
                family = [process, *process.children(recursive=True)]
                samples.append(sum(member.memory_info().rss for member in family))

    threading.Thread(target=sample, daemon=True).start()
    try:
        yield lambda: round((max(samples) - samples[0]) / 1e6)
    finally:
        done.set()


def _timed(job: Callable[[], Any]) -> tuple[Any, float]:
    start = time.perf_counter()
    answer = job()
    return answer, time.perf_counter() - start

"""`growthcast build`: dbt, run from any folder, with a progress bar in place of its log."""

import os
import re
import time
from collections import Counter
from pathlib import Path
from typing import Any

from rich.progress import BarColumn, MofNCompleteColumn, Progress, TextColumn, TimeElapsedColumn

from growthcast import warehouse
from growthcast.commands.terminal import console, say
from growthcast.errors import InputError
from growthcast.paths import cache_dir, data_dir, database_path, project_dir

# One cause, such as a full disk, can fail dozens of tables.
FAILURES_SHOWN = 3
NEXT_STEPS = """\
Try next:
  growthcast show Vietnam      one economy's outlook
  growthcast report            briefs with charts, for a browser
  growthcast export Vietnam    the numbers in Excel
  growthcast publish           a copy for BI tools
  growthcast fetch             the publishers' newest data; then build again"""


def build_warehouse(dbt_options: list[str]) -> None:
    started = time.monotonic()
    path = database_path()
    if path.exists():
        # dbt would meet a lock only after it has read the whole project.
        warehouse.connect(path, read_only=False).close()
    path.parent.mkdir(parents=True, exist_ok=True)
    os.environ.update(GROWTHCAST_DB=str(path), GROWTHCAST_DATA=str(data_dir()))
    os.environ.setdefault("NUMBA_CACHE_DIR", str(cache_dir() / "numba"))

    results = _run_dbt(dbt_options)
    for result in results:
        if result.status == "warn":
            say(f"Warning: {_describe(result)}", "yellow")
    if failures := [_describe(result) for result in results if result.status in ("error", "fail")]:
        raise _explain("\n\n".join(failures[:FAILURES_SHOWN]))
    if not results:
        raise InputError(f"Nothing was built: {' '.join(dbt_options)} selects no table.")
    _say_what_was_built(results, time.monotonic() - started)


def _run_dbt(dbt_options: list[str]) -> list[Any]:
    """The result of each table and test."""
    columns = BarColumn(), MofNCompleteColumn(), TimeElapsedColumn()
    label = TextColumn("{task.description}", markup=False)
    with Progress(*columns, label, console=console, transient=True) as progress:
        follow = _Follower(progress)

        from dbt.adapters.duckdb.connections import DuckDBConnectionManager
        from dbt.cli.main import dbtRunner

        # The user's options come last, so they win.
        outcome = dbtRunner(callbacks=[follow]).invoke(["build", *_own_options(), *dbt_options])
        DuckDBConnectionManager.close_all_connections()
    if isinstance(outcome.exception, KeyboardInterrupt):
        raise outcome.exception
    if outcome.exception:
        raise _explain(_plain(str(outcome.exception))) from outcome.exception
    return list(getattr(outcome.result, "results", []))


def _own_options() -> list[str]:
    """The project may lie in a read-only package, so all that dbt writes goes to this folder."""
    return [
        f"--project-dir={project_dir()}",
        f"--profiles-dir={project_dir()}",
        f"--target-path={Path('target').absolute()}",
        f"--log-path={Path('logs').absolute()}",
        "--log-level=none",
        "--no-use-colors",
        "--no-send-anonymous-usage-stats",
    ]


class _Follower:
    """Moves the bar as dbt's events arrive, and names what is running."""

    def __init__(self, progress: Progress) -> None:
        self.progress = progress
        self.task = progress.add_task("Reading the project", total=None)
        self.running: dict[str, str] = {}

    def __call__(self, event: Any) -> None:
        kind, data = event.info.name, event.data
        if kind == "FoundStats":
            self.progress.update(self.task, description="Reading and checking the data folder")
        elif kind == "LogStartLine" and data.node_info.resource_type != "operation":
            is_test = data.node_info.resource_type.endswith("test")
            self.running[data.node_info.unique_id] = (
                "tests" if is_test else data.node_info.node_name
            )
            self.progress.update(self.task, total=data.total, description=self._longest_running())
        elif kind == "NodeFinished":
            self.running.pop(data.node_info.unique_id, None)
            self.progress.update(self.task, advance=1, description=self._longest_running())

    def _longest_running(self) -> str:
        return next(iter(self.running.copy().values()), "")


def _describe(result: Any) -> str:
    node = result.node
    if node.resource_type == "operation":
        return _plain(result.message).removeprefix(f"{node.name} failed, error:").strip()
    if node.resource_type == "test" and result.failures:
        return f"the test {node.name} found {result.failures:,} bad rows, with {node.compiled_path}"
    # Of a Python model's traceback, which stays in logs/dbt.log, the last error is the cause.
    cause = re.split(r"(?m)^Traceback .*\n(?: .*\n)*", _plain(result.message))[-1]
    return f"{node.name} failed: {cause}"


def _plain(message: str | None) -> str:
    """Without the headings and indents that dbt wraps around each error."""
    text = re.sub(r"(?m)^\s*(Runtime|Database) Error( in .*)?\n", "", message or "")
    return re.sub(r"(?m)^ {1,2}", "", text).strip()


def _explain(message: str) -> InputError:
    return warehouse.lock_error(message) or InputError(message)


def _say_what_was_built(results: list[Any], seconds: float) -> None:
    kinds = Counter(str(result.node.resource_type) for result in results)
    tables, tests = kinds["model"] + kinds["seed"], kinds["test"] + kinds["unit_test"]
    say(
        f"Built {tables} tables and ran {tests} tests in {seconds:.0f} s: {database_path()}", "bold"
    )
    with warehouse.connect(database_path(), read_only=True) as connection:
        if not warehouse.is_whole(connection):
            say(
                "Other tables are missing or out of date. Run `growthcast build` with no selection "
                "before show, report, export or publish.",
                "yellow",
            )
            return
        say(warehouse.rows(connection, "select summary from rpt_build")[0]["summary"])
    say(f"\n{NEXT_STEPS}")

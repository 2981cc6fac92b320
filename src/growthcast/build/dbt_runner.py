"""Running dbt from any folder, with a progress bar in place of its log and plain errors."""

import argparse
import re
from pathlib import Path
from typing import Any

from dbt.cli.main import dbtRunner
from rich.progress import Progress

from growthcast.build import dbt_internals
from growthcast.errors import InputError
from growthcast.paths import project_dir

# One cause, such as a full disk, can fail dozens of tables.
FAILURES_SHOWN = 3
# The options of `dbt build` that bear on how the project is read.
_PARSE_OPTIONS = (
    *("--vars", "--project-dir", "--profiles-dir", "--profile", "--target"),
    *("--target-path", "--log-path"),
)


def parse_project(options: list[str]) -> Any:
    """dbt's manifest."""
    dbt_internals.allow_any_path()
    parser = argparse.ArgumentParser(allow_abbrev=False, add_help=False)
    for name in _PARSE_OPTIONS:
        parser.add_argument(name, dest=name, nargs="?")
    given = vars(parser.parse_known_args(options)[0])
    return _invoke(dbtRunner(), "parse", [f"{k}={v}" for k, v in given.items() if v is not None])


def run_build(
    manifest: Any, options: list[str], progress: Progress, earlier: list[Any]
) -> list[Any]:
    """The earlier results, then that of each table and test. InputError if any failed."""
    outcome = _invoke(dbtRunner(manifest, [_Follower(progress)]), "build", options)
    outcome.results = [*earlier, *outcome.results]
    outcome.write(str(Path("target", "run_results.json").absolute()))
    failed = [result for result in outcome.results if result.status in ("error", "fail")]
    if failed:
        raise InputError("\n\n".join(dict.fromkeys(map(describe, failed[:FAILURES_SHOWN]))))
    return list(outcome.results)


def describe(result: Any) -> str:
    node, message = result.node, _plain(result.message)
    if node.resource_type == "operation":
        return message.removeprefix(f"{node.name} failed, error:").strip()
    if node.resource_type == "test" and result.failures:
        return f"the test {node.name} found {result.failures:,} bad rows, with {node.compiled_path}"
    # A model that checks users' figures stops with SQL's error(), in words meant for them.
    if message.startswith("Invalid Input Error: "):
        return message.removeprefix("Invalid Input Error: ")
    # Of a Python model's traceback, which stays in logs/dbt.log, the last error is the cause.
    cause = re.split(r"(?m)^Traceback .*\n(?: .*\n)*", message)[-1]
    _, is_for_users, plain = cause.partition("errors.InputError: ")
    return plain if is_for_users else f"{node.name} failed: {cause}"


def _invoke(runner: dbtRunner, command: str, options: list[str]) -> Any:
    # The project may lie in a read-only package, so all that dbt writes goes to this folder.
    own_options = [
        f"--project-dir={project_dir()}",
        f"--profiles-dir={project_dir()}",
        f"--target-path={Path('target').absolute()}",
        f"--log-path={Path('logs').absolute()}",
        "--log-level=none",
        "--no-use-colors",
        "--no-send-anonymous-usage-stats",
        # Writing the manifest takes a second.
        "--no-write-json",
    ]
    # The user's options come last, so they win.
    outcome = runner.invoke([command, *own_options, *options])
    dbt_internals.close_database()
    if isinstance(outcome.exception, KeyboardInterrupt):
        raise outcome.exception
    if outcome.exception:
        raise InputError(_plain(str(outcome.exception))) from outcome.exception
    return outcome.result


def _plain(message: str | None) -> str:
    """Without the headings and indents that dbt wraps around each error."""
    text = re.sub(r"(?m)^\s*(Runtime|Database) Error( in .*)?\n", "", message or "")
    return re.sub(r"(?m)^ {1,2}", "", text).strip()


class _Follower:
    """Moves the bar as dbt's events arrive, and names what is running."""

    def __init__(self, progress: Progress) -> None:
        self.progress = progress
        self.task = progress.task_ids[0]
        self.running: dict[str, str] = {}
        progress.update(self.task, completed=0)

    def __call__(self, event: Any) -> None:
        kind, data = event.info.name, event.data
        if kind == "LogStartLine" and data.node_info.resource_type != "operation":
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

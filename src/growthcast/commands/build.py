"""`growthcast build`: make what is out of date in a copy of the warehouse, then swap it in."""

import os
import re
import time
from collections import Counter
from contextlib import ExitStack
from typing import Any

from rich.progress import BarColumn, MofNCompleteColumn, Progress, TextColumn, TimeElapsedColumn

from growthcast import warehouse
from growthcast.build import freshness, imports, plan, record
from growthcast.build.data_folder import require_named_folder
from growthcast.build.draft import Draft, drafting
from growthcast.build.folder_reading import FolderReading
from growthcast.commands.marts import naming_failure
from growthcast.commands.terminal import console, say
from growthcast.errors import InputError
from growthcast.paths import cache_dir, database_path

NEXT_STEPS = """\
Try next:
  growthcast show Vietnam      one economy's outlook
  growthcast report            briefs with charts, for a browser
  growthcast export Vietnam    the numbers in Excel
  growthcast publish           a copy for BI tools
  growthcast fetch             the publishers' newest data; then build again"""
# Only a build that makes a table updates the record, so we make this one if no other is due.
_MARKER = "model.growthcast.rpt_build"


def build_warehouse(dbt_options: list[str]) -> None:
    started = time.monotonic()
    require_named_folder()
    with drafting() as draft:
        inputs = plan.inputs_digest(dbt_options)
        known = plan.stored_plan(inputs)
        is_current = known and not _to_make(known, _still_valid(known, draft, dbt_options))
        try:
            results = [] if is_current else _build(draft, dbt_options, inputs)
        except InputError as error:
            if not draft.original:
                raise
            raise InputError(f"{error}\nThe warehouse is as it was.") from error

    kinds = Counter(str(result.node.resource_type) for result in results)
    tables, tests = kinds["model"] + kinds["seed"], kinds["test"] + kinds["unit_test"]
    done = f"Built {tables} tables and ran {tests} tests in {time.monotonic() - started:.0f} s"
    say(f"{done if results else 'Nothing has changed'}: {database_path()}", "bold")
    with warehouse.open_warehouse() as connection:
        say("\n".join(record.summary(connection)))
    if not draft.original:
        say(f"\n{NEXT_STEPS}")


def _still_valid(nodes: list[plan.Node], draft: Draft, dbt_options: list[str]) -> dict[str, str]:
    """The fingerprints on record, without those of the nodes that must run in any case."""
    if not draft.original or {"--full-refresh", "-f"} & set(dbt_options):
        return {}
    made = record.made(draft.original)
    is_sound = (
        warehouse.is_whole(draft.original)
        and warehouse.is_of_this_release(draft.original)
        and freshness.is_noted(draft.original)
    )
    for node in nodes:
        if node.always_runs or (node.unique_id == _MARKER and not is_sound):
            made.pop(node.unique_id, None)
    return made


def _to_make(nodes: list[plan.Node], made: dict[str, str]) -> list[plan.Node]:
    return [node for node in plan.out_of_date(nodes, made) if node.kind != "unit_test"]


def _build(draft: Draft, dbt_options: list[str], inputs: str) -> list[Any]:
    """dbt's result for each table and test; none if all turn out to be up to date."""
    os.environ.setdefault("NUMBA_CACHE_DIR", str(cache_dir() / "numba"))
    with ExitStack() as stack:
        # The folder is read and the warehouse copied while dbt loads and parses the project.
        draft.begin_copying()
        reading = stack.enter_context(FolderReading())
        progress = stack.enter_context(_progress_bar())
        task = progress.add_task("Reading the project", total=None)
        imports.spare_garbage_collection()
        os.environ["GROWTHCAST_DRAFT"] = str(draft.path)
        stack.callback(os.environ.pop, "GROWTHCAST_DRAFT")
        from growthcast.build import dbt_runner, project
        from growthcast.build.dbt_plugin import Plugin

        manifest = dbt_runner.parse_project(dbt_options)
        project.require_path(draft.path)
        progress.update(task, description="Reading and checking the data folder")
        reading.finish()
        nodes = Plugin.ready_plan = stack.enter_context(project.planned())
        stack.callback(setattr, Plugin, "ready_plan", None)
        # Other options, such as a selection, ask for work even when nothing has changed.
        is_plain = all(o.startswith("--vars") for o in dbt_options if o.startswith("-"))
        # A file that was saved meanwhile may or may not be in the plan.
        if is_plain and inputs == plan.inputs_digest(dbt_options):
            plan.store_plan(inputs, nodes)
        made = _still_valid(nodes, draft, dbt_options)
        stale = _to_make(nodes, made)
        results: list[Any] = []
        if not stale and not _selects(dbt_options):
            return []

        def make(chosen: list[plan.Node], selectors: list[str]) -> list[Any]:
            dropped = {node.unique_id for node in chosen if node.kind == "table"}
            with naming_failure(database_path()):
                draft.keep_only([node for node in nodes if node.unique_id not in dropped])
            options = _selection(selectors, nodes, draft, dbt_options) + dbt_options
            ran = dbt_runner.run_build(manifest, options, progress, results)
            if not ran and (dropped or _selects(dbt_options)):
                raise InputError(f"Nothing was built: {' '.join(dbt_options)} selects no table.")
            return ran

        first, table, followers = plan.worth_making_first(stale, nodes, made)
        if is_plain and table:
            results = make(first, [node.selector for node in first])
            now = draft.carry_over(table, followers, nodes)
            valid = now.keys() & {*made, *(node.unique_id for node in first)} - {_MARKER}
            stale = _to_make(nodes, {key: now[key] for key in valid})
        results = make(stale, plan.selectors(stale))
        with naming_failure(database_path()):
            lost_indexes = draft.commit(nodes)
    for note in lost_indexes:
        say(note, "yellow")
    for result in results:
        if result.status == "warn":
            say(f"Warning: {dbt_runner.describe(result)}", "yellow")
    return results


def _selects(dbt_options: list[str]) -> bool:
    return any(re.match(r"-[sm]|--(select|model)", option) for option in dbt_options)


def _selection(
    selectors: list[str], nodes: list[plan.Node], draft: Draft, dbt_options: list[str]
) -> list[str]:
    """dbt's options for what is out of date. It adds any selection of the user's to that."""
    if not draft.original:
        return ["--select=*"] if _selects(dbt_options) else []
    options = [f"--select={selector}" for selector in selectors]
    if _selects(dbt_options):
        return options
    unit_tests = [node for node in nodes if node.kind == "unit_test"]
    if not plan.out_of_date(unit_tests, record.made(draft.original)):
        options.append("--exclude=test_type:unit")
    # Each selector includes its tests, so dbt need not search for more.
    return [*options, "--indirect-selection=empty"]


def _progress_bar() -> Progress:
    columns = BarColumn(), MofNCompleteColumn(), TimeElapsedColumn()
    label = TextColumn("{task.description}", markup=False)
    return Progress(*columns, label, console=console, transient=True, refresh_per_second=4)

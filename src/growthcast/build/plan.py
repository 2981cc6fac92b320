"""What a build should hold, and which of it is out of date. Nothing here needs dbt."""

import json
import os
from dataclasses import asdict, dataclass, field
from datetime import date
from pathlib import Path

import yaml  # type: ignore[import-untyped]

from growthcast.build.data_folder import data_files
from growthcast.build.fingerprints import file_digest, library_versions, sha256
from growthcast.files import written_whole
from growthcast.paths import BUNDLED_DIR, PACKAGE_DIR, cache_dir, database_path, project_dir
from growthcast.sources.formats.files import FILES_AT_ONCE
from growthcast.threads import map_on_threads

_DBT_DEFAULT_FOLDERS = ("models", "macros", "seeds", "snapshots", "dbt_packages")


@dataclass(frozen=True)
class Node:
    """A model, seed or test."""

    unique_id: str
    selector: str
    # dbt's materialization: table, view, seed, test, and so on.
    kind: str
    # A digest of its code, its settings, its files, and its parents' fingerprints.
    fingerprint: str
    # The same without its parents.
    own_digest: str = ""
    # Schema and name in lower case; none for a test or an ephemeral model.
    relation: str | None = None
    parents: list[str] = field(default_factory=list)
    # The SQL macros that its hooks store in the warehouse, as in main.what_if().
    macros: list[str] = field(default_factory=list)
    has_indexes: bool = False
    # True for a small table that edits often leave unchanged. The nodes after it are then skipped.
    stops_if_unchanged: bool = False
    # A model that we did not ship may read any file or table, where we see no change.
    always_runs: bool = False


def chained(own_digest: str, parents_fingerprints: list[str]) -> str:
    return sha256(repr([own_digest, parents_fingerprints]).encode())


def out_of_date(nodes: list[Node], made: dict[str, str]) -> list[Node]:
    """The nodes never made or made from other inputs, and all after them. Parents first."""
    stale: dict[str, Node] = {}
    for node in nodes:
        is_made = node.kind == "ephemeral" or made.get(node.unique_id) == node.fingerprint
        if not is_made or any(parent in stale for parent in node.parents):
            stale[node.unique_id] = node
    return [node for node in stale.values() if node.kind != "ephemeral"]


def worth_making_first(
    stale: list[Node], nodes: list[Node], made: dict[str, str]
) -> tuple[list[Node], Node | None, set[str]]:
    """What to make first, the last table of that, and what to skip if it is unchanged."""
    for table in (node for node in stale if node.stops_if_unchanged):
        needed = _with_ancestors(table, nodes)
        first = [node for node in stale if node.unique_id in needed]
        followers = _outdated_only_by(table, nodes, made)
        # No fingerprint shows what a user's model has changed, so nothing after one is skipped.
        if followers and not any(node.always_runs for node in first):
            return first, table, followers
    return [], None, set()


def _outdated_only_by(table: Node, nodes: list[Node], made: dict[str, str]) -> set[str]:
    """The nodes that would be up to date if this table had kept its fingerprint."""
    would_be: dict[str, str] = {}
    for node in nodes:
        parents = [would_be[parent] for parent in node.parents]
        would_be[node.unique_id] = (
            made.get(node.unique_id, "") if node is table else chained(node.own_digest, parents)
        )
    changed = (n.unique_id for n in nodes if n.fingerprint != made.get(n.unique_id))
    return {key for key in changed if would_be[key] == made.get(key)} - {table.unique_id}


def _with_ancestors(table: Node, nodes: list[Node]) -> set[str]:
    found = {table.unique_id}
    for node in reversed(nodes):
        if node.unique_id in found:
            found.update(node.parents)
    return found


def selectors(stale: list[Node]) -> list[str]:
    """dbt's selectors for these nodes. A long list is slow, so only each chain's first is named."""
    ids = {node.unique_id for node in stale}
    first = (node for node in stale if ids.isdisjoint(node.parents))
    return [node.selector + ("+" if node.relation else "") for node in first]


def inputs_digest(dbt_options: list[str]) -> str:
    """Changes whenever a fingerprint could, so that the last plan can be reused without dbt."""
    data = data_files()
    inputs = [
        list(data),
        map_on_threads(file_digest, data.values(), FILES_AT_ONCE),
        [(os.path.relpath(path, PACKAGE_DIR), sha256(path.read_bytes())) for path in _code_files()],
        sorted(item for item in os.environ.items() if item[0].startswith("DBT_")),
        (dbt_options, database_path().name, surroundings()),
    ]
    return sha256(repr(inputs).encode())


def surroundings() -> str:
    """What any model may depend on. The year is there for notes on the age of the data."""
    bundled = [file_digest(path) for path in sorted(BUNDLED_DIR.glob("*.csv*"))]
    return f"{library_versions()} {bundled} {date.today().year}"


def stored_plan(inputs: str) -> list[Node] | None:
    try:
        return [Node(**node) for node in json.loads(_plan_file(inputs).read_bytes())] or None
    except (OSError, ValueError, TypeError):
        return None


def store_plan(inputs: str, nodes: list[Node]) -> None:
    with written_whole(_plan_file(inputs)) as draft:
        draft.write_text(json.dumps([asdict(node) for node in nodes]))


def _plan_file(inputs: str) -> Path:
    return cache_dir() / "plans" / f"{inputs}.json"


def _code_files() -> list[Path]:
    project = project_dir()
    settings = yaml.safe_load((project / "dbt_project.yml").read_bytes())
    named = [name for key in settings if key.endswith("-paths") for name in settings[key]]
    folders = {PACKAGE_DIR, *(project / name for name in [*_DBT_DEFAULT_FOLDERS, *named])}
    files = {*project.glob("[!.]*.yml"), *(path for f in folders for path in f.rglob("*"))}
    return sorted(path for path in files if "__pycache__" not in path.parts and path.is_file())

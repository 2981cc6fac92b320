"""The plan for the dbt project that was last parsed: a fingerprint for each of its nodes."""

import json
import re
from collections.abc import Iterator
from contextlib import contextmanager
from functools import cache
from graphlib import TopologicalSorter
from pathlib import Path
from typing import Any

from growthcast.build import catalog
from growthcast.build.dbt_internals import manifest, profile_path, variables
from growthcast.build.fingerprints import code_digest, imported_modules, sha256, value_digest
from growthcast.build.ownership import shipped_models
from growthcast.build.plan import Node, chained, surroundings
from growthcast.errors import InputError

_RUNNABLE = ("model", "seed", "snapshot", "test")
# dbt calls these macros by itself, so no model names them.
_IMPLICIT_MACROS = re.compile(r"materialization_|generate_|\w+__")
_SETTING = re.compile(r"\bvar\s*\(")
_SQL_MACRO = re.compile(r"create or replace macro (main\.)?\"?(\w+)")


@contextmanager
def planned() -> Iterator[list[Node]]:
    """Check the data folder, and hold it as it is while the plan is carried out."""
    settings = {name: str(value) for name, value in variables().items() if value is not None}
    with catalog.held():
        catalog.check_data_folder(settings.get("pwt_release"))
        yield _nodes(settings)


def require_path(path: Path) -> None:
    if profile_path() != str(path):
        raise InputError(
            "This dbt profile names a database of its own. Use it with `dbt build`, or name the "
            "warehouse in GROWTHCAST_DB."
        )


def keys() -> dict[str, list[str]]:
    """The columns of each table's `unique_key` test."""
    nodes = manifest().nodes
    return {
        _relation(nodes[test.attached_node]): test.test_metadata.kwargs["columns"]
        for test in nodes.values()
        if hasattr(test, "test_metadata") and test.test_metadata.name == "unique_key"
        if test.attached_node and not test.config.where
    }


def _relation(node: Any) -> str:
    return f"{node.schema}.{node.alias}".lower()


def seed_file(seed: Any) -> Path:
    return Path(seed.root_path, seed.original_file_path)


def _nodes(settings: dict[str, str]) -> list[Node]:
    parsed = {key: n for key, n in manifest().nodes.items() if n.resource_type in _RUNNABLE}
    parents = {key: sorted(parsed.keys() & set(n.depends_on_nodes)) for key, n in parsed.items()}
    macros = _project_macros()
    implicit = " ".join(filter(_IMPLICIT_MACROS.match, macros))
    common = [surroundings(), _with_macros(implicit, macros)]

    shipped = shipped_models()
    nodes: dict[str, Node] = {}
    for key in TopologicalSorter(parents).static_order():
        node = parsed[key]
        # dbt runs a unit test only with its model, so an edit to the test must outdate the model.
        unit_tests = [t for _, t in sorted(manifest().unit_tests.items()) if t.model == node.name]
        cases = repr([(test.given, test.expect, test.overrides) for test in unit_tests])
        code = _with_macros(_definition(node), macros)
        own = repr([common, code, cases, sorted(settings.items()) if _SETTING.search(code) else []])
        digest = sha256(repr([own, _files_behind(node)]).encode())
        kind = node.config.materialized
        has_table = kind not in ("test", "ephemeral")
        is_users = node.resource_type in ("model", "snapshot") and node.name not in shipped
        # An ephemeral model runs as a part of those that read it.
        inlined = [nodes[parent] for parent in parents[key] if nodes[parent].kind == "ephemeral"]
        stored_macros = [] if is_users else _SQL_MACRO.findall(code)
        nodes[key] = Node(
            unique_id=key,
            selector="fqn:" + ".".join(node.fqn),
            kind=kind,
            fingerprint=chained(digest, [nodes[parent].fingerprint for parent in parents[key]]),
            own_digest=digest,
            relation=_relation(node) if has_table else None,
            parents=parents[key],
            macros=sorted({f"main.{name.lower()}()" for _, name in stored_macros}),
            has_indexes=bool(node.config.get("indexes")),
            stops_if_unchanged=bool(node.config.meta.get("stop_if_unchanged")),
            always_runs=is_users or any(parent.always_runs for parent in inlined),
        )
        # A unit test reads no data, so it has no parents.
        for test in unit_tests:
            selector, fingerprint = f"unit_test:{test.name}", sha256(own.encode())
            nodes[test.unique_id] = Node(test.unique_id, selector, "unit_test", fingerprint)
    return list(nodes.values())


def _definition(node: Any) -> str:
    """Its code, and all that YAML says of it."""
    columns = [column.to_dict() for column in node.columns.values()]
    arguments = node.test_metadata.kwargs if hasattr(node, "test_metadata") else None
    constraints = [constraint.to_dict() for constraint in getattr(node, "constraints", [])]
    described = [node.relation_name, node.config.to_dict(), columns, arguments, constraints]
    return "\n".join([node.raw_code, node.description, json.dumps(described, sort_keys=True)])


def _project_macros() -> dict[str, str]:
    """By name. dbt's own macros change only with its version."""
    macros: dict[str, str] = {}
    for _, macro in sorted(manifest().macros.items()):
        if macro.package_name not in ("dbt", "dbt_duckdb"):
            macros[macro.name] = macros.get(macro.name, "") + macro.macro_sql
    return macros


def _with_macros(code: str, macros: dict[str, str]) -> str:
    """The code, followed by each macro that it names, directly or through others."""
    used: set[str] = set()
    waiting = [code]
    while waiting:
        named = macros.keys() & _words(waiting.pop()) - used
        used |= named
        waiting += [macros[name] for name in named]
    return code + "".join(macros[name] for name in sorted(used))


@cache
def _words(code: str) -> set[str]:
    return set(re.findall(r"\w+", code))


def _files_behind(node: Any) -> list[str]:
    """Digests of a seed's file, or of the package's code and the data that a Python model reads."""
    if node.resource_type == "seed":
        return [sha256(seed_file(node).read_bytes())]
    if getattr(node, "language", "sql") != "python":
        return []
    digests = [code_digest(module) for module in imported_modules(node.raw_code)]
    if catalog.__name__ in imported_modules(node.raw_code) or "data_dir" in node.raw_code:
        digests += _data_read_by(node.raw_code)
    return digests


def _data_read_by(code: str) -> list[str]:
    """A model that calls a `read_` function of the catalog depends on what that returns."""
    sources = re.findall(r"\bread_source\(\"(\w+)\"\)", code)
    listings = [name for name in re.findall(r"\b(read_\w+)\(\)", code) if hasattr(catalog, name)]
    if not sources and not listings:
        listings = ["read_contents"]
    tables = [value_digest(getattr(catalog, name)().to_pandas()) for name in listings]
    return [*map(catalog.source_digest, sources), *tables]

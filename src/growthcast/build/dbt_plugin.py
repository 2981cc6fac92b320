"""The hooks that open and close a build. dbt-duckdb lets macros call them as SQL functions."""

import json
from contextlib import ExitStack

from dbt.adapters.duckdb.plugins import BasePlugin
from duckdb import DuckDBPyConnection

from growthcast.build import freshness, imports, record
from growthcast.build.data_folder import require_named_folder
from growthcast.build.folder_reading import FolderReading
from growthcast.build.plan import Node, out_of_date
from growthcast.errors import InputError
from growthcast.paths import BUNDLED_DIR
from growthcast.warehouse import literal


class Plugin(BasePlugin):
    # `growthcast build` has read the folder and made the plan before it lets dbt run.
    ready_plan: list[Node] | None = None

    def configure_connection(self, conn: DuckDBPyConnection) -> None:
        hooks = _Hooks(conn)
        conn.create_function("open_build", hooks.open_build, side_effects=True)
        conn.create_function("close_build", hooks.close_build, side_effects=True)


class _Hooks:
    def __init__(self, connection: DuckDBPyConnection) -> None:
        self.connection = connection
        self.held = ExitStack()
        self.nodes: list[Node] = []
        self.changes_tables = False

    def open_build(self, invocation: str) -> str:
        """Check the data folder and note what is about to be made. Returns the problem, if any."""
        self.held.close()
        try:
            self.nodes = Plugin.ready_plan or self._plan()
            self._open(**json.loads(invocation))
        except (InputError, OSError) as error:
            self.nodes = []
            self.held.close()
            return str(error)
        return ""

    def close_build(self, statuses: str) -> str:
        """Note what was made, and whether the tables now agree. Returns what to tell the user."""
        self.held.close()
        nodes, self.nodes = self.nodes, []
        status_of = json.loads(statuses)
        succeeded = {key for key in status_of if status_of[key] in ("success", "pass", "warn")}
        has_failed = any(status in ("error", "fail") for status in status_of.values())
        if not nodes:
            return ""
        with self.connection.cursor() as cursor:
            record.note_successes(cursor, nodes, succeeded)
            if not self.changes_tables:
                return ""
            is_whole = not has_failed and record.tables_agree(cursor, nodes)
            record.finish_build(cursor, is_whole=is_whole)
            if not is_whole:
                return (
                    "The warehouse is not whole, as some tables are out of date. "
                    "To complete it, build again without selecting tables."
                )
            return "\n".join(record.summary(cursor))

    def _plan(self) -> list[Node]:
        require_named_folder()
        with FolderReading() as reading:
            imports.spare_garbage_collection()
            from growthcast.build import project

            reading.finish()
        return self.held.enter_context(project.planned())

    def _open(self, command: str, invocation_id: str, settings: str, selected: list[str]) -> None:
        from growthcast.build import cache, catalog, dbt_internals, project

        chosen = [node for node in self.nodes if node.unique_id in selected]
        self.changes_tables = any(node.relation for node in chosen)
        with self.connection.cursor() as cursor:
            record.create(cursor)
            stale = out_of_date(self.nodes, record.made(cursor)) if command == "run" else []
            seeds = [node for node in stale if node.kind == "seed"]
            record.refuse_taken_names(cursor, chosen + seeds)
            if self.changes_tables:
                record.start_build(cursor, invocation_id, settings)
                record.drop_all_but(cursor, self.nodes)
                record.note_keys(cursor, project.keys())
                files = (e for e in catalog.entries() if e.path.parent != BUNDLED_DIR)
                freshness.note_inputs(cursor, {entry.file: entry.sha256 for entry in files})
            record.note(cursor, chosen, is_made=False)
            if seeds:
                _load_seeds(cursor, seeds)
        parsed = [dbt_internals.manifest().nodes[node.unique_id] for node in chosen]
        code = [node.raw_code for node in parsed if getattr(node, "language", "") == "python"]
        imports.load_shared_libraries(with_numerics=any("catalog" not in text for text in code))
        cache.prune()


def _load_seeds(cursor: DuckDBPyConnection, seeds: list[Node]) -> None:
    """`dbt run` loads no seeds. This lets it work on a fresh clone, and see edited ones."""
    from growthcast.build import dbt_internals, project

    record.note(cursor, seeds, is_made=False)
    for seed in (dbt_internals.manifest().nodes[node.unique_id] for node in seeds):
        types = f", types = {seed.config.column_types}" if seed.config.column_types else ""
        cursor.execute(f'create schema if not exists "{seed.schema}"')
        rows = f"from read_csv({literal(project.seed_file(seed))}, header = true{types})"
        cursor.execute(f"create or replace table {seed.relation_name} as {rows}")
    record.note(cursor, seeds, is_made=True)

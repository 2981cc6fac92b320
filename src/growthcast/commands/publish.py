"""`growthcast publish`: a copy of the marts that BI tools can hold open while a build runs."""

import re
import shutil
from pathlib import Path

import duckdb

from growthcast.build import ownership
from growthcast.commands.marts import Mart, check_destination, list_marts, naming_failure
from growthcast.commands.terminal import say
from growthcast.errors import InputError
from growthcast.files import written_whole
from growthcast.warehouse import (
    STORAGE_VERSION,
    check_path,
    database_name,
    literal,
    lock_error,
    log_of,
    quoted,
)

# The copy's record of what we wrote. It is a type, which no BI tool lists among the tables.
RECORD = "growthcast_published"


def publish_to(connection: duckdb.DuckDBPyConnection, out: str, schema: str | None) -> str:
    """To a DuckDB file or a PostgreSQL address. Returns what was published, and where."""
    if not is_address(out):
        if schema is not None:
            raise InputError("--schema is for PostgreSQL. Give its address in --out.")
        path = Path(out).absolute()
        return f"Published {len(publish_marts(connection, path))} tables to {path}"
    try:
        from growthcast.commands.postgres import publish_to_postgres
    except ImportError as error:
        raise InputError(
            'PostgreSQL needs an extra. In the clone, run `pip install ".[postgres]"`.'
        ) from error
    return publish_to_postgres(connection, out, "growthcast" if schema is None else schema)


def is_address(out: str) -> bool:
    """A mistyped address counts too, so that its password never ends up in a file's name."""
    start = r"\s*([\w+:]{2,}:/|postgres\S*:|(host|dbname|user|service) *=)"
    return bool(re.match(start, out) or re.search(r"(?i)\bpassword *=", out))


def publish_marts(connection: duckdb.DuckDBPyConnection, out: Path) -> list[Mart]:
    check_destination(out)
    check_path(out.resolve())
    marts, indexes = list_marts(connection), []
    with naming_failure(out), written_whole(out) as draft:
        if out.exists():
            with _open_for_reading(out.resolve(), scratch=draft.parent) as old:
                _refuse_users_objects(connection, old, out)
                indexes = ownership.indexes(old)
        lost_indexes = _copy(connection, marts, indexes, draft)
    # A tool that wrote to the old copy may have left its log, which must not be replayed on this.
    for path in (out, out.resolve()):
        log_of(path).unlink(missing_ok=True)
    for note in lost_indexes:
        say(note, "yellow")
    return marts


def _refuse_users_objects(
    warehouse: duckdb.DuckDBPyConnection, old: duckdb.DuckDBPyConnection, out: Path
) -> None:
    held = ownership.objects(old)
    try:
        [(published,)] = old.execute(f"select enum_range(null::{RECORD})").fetchall()
    except duckdb.CatalogException:
        published = _published_by_earlier_release(warehouse, held)
    foreign = [name.removeprefix("main.").removesuffix("()") for name in held - set(published)]
    if foreign := sorted(foreign):
        raise InputError(
            f"{out} holds {', '.join(foreign[:3])}{' and more' if foreign[3:] else ''}, which "
            "growthcast did not publish, and which a new copy would destroy. Choose another --out."
        )


def _published_by_earlier_release(warehouse: duckdb.DuckDBPyConnection, held: set[str]) -> set[str]:
    """Those releases kept no record, so we go by the list that the copy comes closest to."""
    lists = (
        {name for name in ownership.unrecorded_names(release) if name.startswith("main.")}
        for release in ("0.1.0", "0.2.0")
    )
    listed = min(lists, key=lambda names: len(names ^ held))
    if len(listed & held) < len(listed) / 2:
        return set()
    # They also published the user's own marts and macros, which the warehouse still has.
    shipped = ownership.shipped_models()
    recorded = warehouse.execute("select relation from build.nodes where kind = 'macro'").fetchall()
    theirs = ownership.objects(warehouse) - {name for (name,) in recorded}
    return listed | {name for name in theirs if name.partition(".")[2] not in shipped}


def _open_for_reading(path: Path, scratch: Path) -> duckdb.DuckDBPyConnection:
    with path.open("rb") as file:
        if file.read(12)[8:] != b"DUCK":
            raise InputError(f"{path} exists and is not a DuckDB file. Choose another --out.")
    try:
        return duckdb.connect(path, read_only=True)
    except duckdb.Error as error:
        if not isinstance(error, duckdb.ConnectionException) and not lock_error(str(error)):
            raise InputError(f"{path} can't be read, so it is not replaced: {error}") from error
    # Many BI tools hold a file open for writing, which shuts out readers.
    twin = Path(shutil.copyfile(path, scratch / f"old-{path.name}"))
    if log_of(path).exists():
        shutil.copyfile(log_of(path), log_of(twin))
    return duckdb.connect(twin, read_only=True)


def _copy(
    connection: duckdb.DuckDBPyConnection,
    marts: list[Mart],
    indexes: list[ownership.Index],
    draft: Path,
) -> list[str]:
    """Returns a note on each of the user's indexes that could not be kept."""
    copy = "growthcast_published_copy"
    connection.execute(
        f"attach {literal(draft)} as {copy} (read_write, storage_version '{STORAGE_VERSION}')"
    )
    _copy_macros(connection, copy)
    with connection.cursor() as cursor:
        cursor.begin()
        for mart in marts:
            table = f"{copy}.{mart.relation}"
            cursor.execute(f"create schema if not exists {copy}.{mart.schema}")
            cursor.execute(f"create table {table} as from {mart.relation}")
            cursor.execute(f"comment on table {table} is {literal(mart.description)}")
            for column in mart.columns:
                name = f"{table}.{quoted(column.name)}"
                cursor.execute(f"comment on column {name} is {literal(column.description)}")
        cursor.execute(f"use {copy}")
        names = ", ".join(map(literal, sorted(ownership.objects(cursor))))
        cursor.execute(f"create type {RECORD} as enum ({names})")
        cursor.commit()
        notes = ownership.restore_indexes(cursor, indexes)
    # Detaching would checkpoint too, but might hide a failure to.
    connection.execute(f"checkpoint {copy}")
    connection.execute(f"detach {copy}")
    return notes


def _copy_macros(connection: duckdb.DuckDBPyConnection, copy: str) -> None:
    """Copy the whole schema and drop the rest, as no other way keeps macros' default values."""
    sieve = "growthcast_macros"
    connection.execute(f"attach ':memory:' as {sieve} (read_write)")
    connection.execute(f"copy from database {database_name(connection)} to {sieve} (schema)")
    # Newest first, since a table may refer to an older one, or to a sequence.
    others = connection.execute(f"""
        select kind, schema_name, name from (
            select 'table' as kind, database_name, schema_name, table_name as name, table_oid as oid
            from duckdb_tables()
            union all
            select 'view', database_name, schema_name, view_name, view_oid from duckdb_views()
            union all
            select 'sequence', database_name, schema_name, sequence_name, sequence_oid
            from duckdb_sequences()
        )
        where database_name = '{sieve}' order by oid desc
    """).fetchall()
    for kind, schema, name in others:
        connection.execute(f"drop {kind} {sieve}.{quoted(schema)}.{quoted(name)}")
    schemas = f"select schema_name from duckdb_schemas() where database_name = '{sieve}'"
    for (schema,) in connection.execute(f"{schemas} and schema_name != 'main'").fetchall():
        connection.execute(f"drop schema {sieve}.{quoted(schema)} cascade")
    connection.execute(f"copy from database {sieve} to {copy} (schema); detach {sieve}")

"""`growthcast publish`: a copy of the marts that BI tools can hold open while a build runs."""

from pathlib import Path

import duckdb

from growthcast.commands.marts import Mart, check_destination, list_marts, naming_failure
from growthcast.errors import InputError
from growthcast.files import written_whole
from growthcast.warehouse import literal

# BI tools' drivers lag behind DuckDB's releases.
STORAGE_VERSION = "v1.4.0"


def publish_marts(connection: duckdb.DuckDBPyConnection, out: Path) -> list[Mart]:
    check_destination(out)
    if out.exists() and not _is_database(out):
        raise InputError(f"{out} exists and is not a DuckDB file. Choose another --out.")
    marts = list_marts(connection)
    with naming_failure(out), written_whole(out) as draft:
        _copy(connection, marts, draft)
    # A tool that wrote to the old copy may have left its log, which must not be replayed on this.
    out.with_name(f"{out.name}.wal").unlink(missing_ok=True)
    return marts


def _is_database(path: Path) -> bool:
    with path.open("rb") as file:
        return file.read(12)[8:] == b"DUCK"


def _copy(connection: duckdb.DuckDBPyConnection, marts: list[Mart], draft: Path) -> None:
    macros = connection.execute("""
        select function_name, parameters, macro_definition from duckdb_functions()
        where database_name = current_database() and function_type = 'table_macro'
    """).fetchall()
    copy = "growthcast_published_copy"
    connection.execute(
        f"attach {literal(draft)} as {copy} (read_write, storage_version '{STORAGE_VERSION}')"
    )
    with connection.cursor() as cursor:
        cursor.begin()
        for mart in marts:
            table = f"{copy}.main.{mart.name}"
            cursor.execute(f"create table {table} as {mart.query([])}")
            cursor.execute(f"comment on table {table} is {literal(mart.description)}")
            for column in mart.columns:
                cursor.execute(
                    f'comment on column {table}."{column.name}" is {literal(column.description)}'
                )
        cursor.execute(f"use {copy}")
        for name, parameters, body in macros:
            cursor.execute(f"create macro {name}({', '.join(parameters)}) as table {body}")
        cursor.commit()
    # Detaching would checkpoint too, but might hide a failure to.
    connection.execute(f"checkpoint {copy}")
    connection.execute(f"detach {copy}")

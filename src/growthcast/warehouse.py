"""Opening the warehouse for reading, and finding an economy in it."""

import re
from functools import cache
from importlib import metadata
from pathlib import Path
from typing import Any

import duckdb

from growthcast.errors import InputError
from growthcast.paths import database_path
from growthcast.sources.formats import names

Row = dict[str, Any]
# BI tools' drivers lag behind DuckDB's releases. profiles.yml names this version too.
STORAGE_VERSION = "v1.4.0"
MART_SCHEMAS = ("main", "details", "papers")


def open_warehouse(*, is_isolated: bool = False) -> duckdb.DuckDBPyConnection:
    """A read-only connection to a warehouse whose tables all come from finished builds."""
    path = database_path()
    if not path.exists():
        raise InputError(
            f"There is no warehouse at {path}. Run `growthcast build`, or set GROWTHCAST_DB."
        )
    connection = connect(path, read_only=True, is_isolated=is_isolated)
    if not is_whole(connection):
        connection.close()
        raise InputError(
            f"The warehouse {path} is half built: its last build failed, was stopped or made only "
            "some of the tables, so they may not agree. Run `growthcast build`."
        )
    if not is_of_this_release(connection):
        connection.close()
        raise InputError(
            f"The warehouse {path} was built by another release of growthcast. Run `growthcast "
            "build`, which keeps your own tables."
        )
    return connection


def connect(path: Path, *, read_only: bool, is_isolated: bool = False) -> duckdb.DuckDBPyConnection:
    """An isolated connection reads the file as it is now, even if this process has it open.

    Otherwise DuckDB shares the database that is open, though a build may have replaced its file.
    """
    try:
        if not is_isolated:
            return search_marts(duckdb.connect(path, read_only=read_only))
        connection = duckdb.connect()
        connection.execute(f"attach {literal(path)} (type duckdb, read_only {read_only})")
        [attached] = rows(connection, "from duckdb_databases() where path is not null")
        return search_marts(connection.execute(f"use {quoted(attached['database_name'])}"))
    except duckdb.Error as error:
        raise lock_error(str(error)) or InputError(
            f"{path} can't be opened as a warehouse: {error}"
        ) from error


def search_marts(connection: duckdb.DuckDBPyConnection) -> duckdb.DuckDBPyConnection:
    """Let this connection's queries name any mart without its schema."""
    query = "select schema_name from duckdb_schemas() where database_name = current_database()"
    present = connection.execute(query).fetchall()
    path = ",".join(schema for schema in MART_SCHEMAS if (schema,) in present)
    return connection.execute(f"set search_path = '{path}'")


def lock_error(message: str) -> InputError | None:
    """DuckDB's complaint of a lock in plain words, or None if it is about something else."""
    if not re.search("Could not set lock|File is already open in", message):
        return None
    holder = re.search(r"(?:is held in|already open in)\s+(.*?\(?PID \d+\)?)", message)
    return InputError(
        f"The warehouse {database_path()} is locked by {holder[1] if holder else 'another program'}"
        ". If that is dbt, wait for it to end. If it is a BI tool, a notebook or a SQL shell, "
        "open the warehouse read-only there, or use the copy that `growthcast publish` makes."
    )


def is_whole(connection: duckdb.DuckDBPyConnection) -> bool:
    try:
        newest = rows(connection, "from build.builds order by build_number desc limit 1")
    except duckdb.CatalogException:
        return False
    return any(build["is_whole"] for build in newest)


def is_of_this_release(connection: duckdb.DuckDBPyConnection) -> bool:
    try:
        return connection.execute("select release from build.inputs").fetchall() == [(release(),)]
    except duckdb.CatalogException:
        return False


@cache
def release() -> str:
    return metadata.version("growthcast")


def rows(connection: duckdb.DuckDBPyConnection, query: str, *parameters: object) -> list[Row]:
    result = connection.execute(query, parameters)
    columns = [column[0] for column in result.description]
    return [dict(zip(columns, values, strict=True)) for values in result.fetchall()]


def log_of(database: Path) -> Path:
    """Where DuckDB keeps changes until it writes them into the database's file."""
    return database.with_name(f"{database.name}.wal")


def check_path(database: Path) -> None:
    """DuckDB takes a ? for the start of options, and then can't find the database's log."""
    if "?" in str(database):
        raise InputError(f"DuckDB can't write to a path with a ? in it. Rename {database}.")


def database_name(connection: duckdb.DuckDBPyConnection) -> str:
    return quoted(rows(connection, "select current_database() as name")[0]["name"])


def quoted(name: str) -> str:
    """The name of a table, column or database as SQL text."""
    return '"' + name.replace('"', '""') + '"'


def literal(value: object) -> str:
    """A value as SQL text, for statements that take no parameters, such as ATTACH."""
    return "'" + str(value).replace("'", "''") + "'"


def find_country(connection: duckdb.DuckDBPyConnection, text: str) -> str:
    """The country_code for a code or name that a user typed; InputError suggests near ones."""
    listed = rows(connection, "from dim_countries")
    name_of = {row["country_code"]: row["country_name"] for row in listed}
    with_data = {row["country_code"] for row in listed if row.get("live_origin_year")}
    provinces = {code: name_of[code] for code in name_of.keys() - names.names_by_economy().keys()}
    codes = names.economies_named(text, names.own_economies(provinces, with_data))
    # Of two economies that share a name, only one may have figures to show.
    code = names.only_one(text, codes & with_data or codes)
    if code not in name_of:
        raise InputError(f"{text!r} is {code}, which is not in this warehouse.")
    return code


def find_countries(connection: duckdb.DuckDBPyConnection, texts: list[str]) -> list[str]:
    return list(dict.fromkeys(find_country(connection, text) for text in texts))

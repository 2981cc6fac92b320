"""Which objects in a DuckDB file are ours to replace, and keeping the user's indexes on them.

An object is ours only if a record says that we wrote it. Its name and comments prove nothing.
"""

import csv
from pathlib import Path

import duckdb

SHIPPED_MODELS = Path(__file__).with_name("shipped_models.txt")
# Its table, its name and its SQL.
Index = tuple[str, str, str]

# Each object's `relation` is its schema and name in lower case.
TABLES = """
    select lower(schema_name || '.' || name) as relation, schema_name, name, type
    from (
        select database_name, schema_name, table_name as name, 'table' as type from duckdb_tables()
        union all
        select database_name, schema_name, view_name, 'view' from duckdb_views() where not internal
    )
    where database_name = current_database()
"""
# A macro may share a table's name, so its `relation` ends in brackets.
_MACROS = """
    select distinct
        lower(schema_name || '.' || function_name) || '()' as relation,
        schema_name,
        function_name as name,
        if(function_type = 'table_macro', 'macro table', 'macro') as type
    from duckdb_functions()
    where database_name = current_database()
"""
OBJECTS = f"{TABLES} union all {_MACROS}"
_INDEXES = """
    select lower(schema_name || '.' || table_name), index_name, sql from duckdb_indexes()
    where database_name = current_database() order by all
"""


def objects(connection: duckdb.DuckDBPyConnection) -> set[str]:
    return {relation for relation, *_ in connection.execute(OBJECTS).fetchall()}


def shipped_models() -> set[str]:
    """The models of this release. scripts/list_shipped_models.py writes the list."""
    return set(SHIPPED_MODELS.read_text(encoding="utf-8").split())


def unrecorded_names(*releases: str) -> set[str]:
    """What these releases wrote without keeping a record of it."""
    with Path(__file__).with_name("earlier_releases.csv").open(encoding="utf-8") as file:
        return {row["name"] for row in csv.DictReader(file) if row["release"] in releases}


def indexes(connection: duckdb.DuckDBPyConnection) -> list[Index]:
    return connection.execute(_INDEXES).fetchall()


def restore_indexes(connection: duckdb.DuckDBPyConnection, earlier: list[Index]) -> list[str]:
    """Put indexes back on tables that were made again. Returns a note on each that is lost."""
    present, notes = indexes(connection), []
    for table, name, sql in (index for index in earlier if index not in present):
        try:
            connection.execute(sql)
        except (duckdb.ProgrammingError, duckdb.IntegrityError):
            notes.append(f"Your index {name} no longer fits {table}, and is gone. It was: {sql}")
    return notes

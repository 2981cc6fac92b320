"""The marts as the warehouse describes them, and where copies of them may be written."""

from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from dataclasses import dataclass
from pathlib import Path

import duckdb

from growthcast.errors import InputError
from growthcast.paths import data_dir, database_path
from growthcast.warehouse import MART_SCHEMAS


@dataclass(frozen=True)
class Column:
    name: str
    type: str
    description: str

    @property
    def sql(self) -> str:
        return '"' + self.name.replace('"', '""') + '"'

    @property
    def is_integer(self) -> bool:
        return self.type.endswith(("INT", "INTEGER"))

    @property
    def is_fraction(self) -> bool:
        return self.type in ("DOUBLE", "FLOAT") or self.type.startswith("DECIMAL")


@dataclass(frozen=True)
class Mart:
    name: str
    description: str
    columns: list[Column]
    schema: str = "main"

    @property
    def relation(self) -> str:
        return f"{self.schema}.{self.name}"

    def has(self, column_name: str) -> bool:
        return any(column.name == column_name for column in self.columns)


def list_marts(
    connection: duckdb.DuckDBPyConnection, schemas: Sequence[str] = MART_SCHEMAS
) -> list[Mart]:
    query = """
        select
            table_name,
            trim(coalesce(tables.comment, ''), e' \\n'),
            list(
                (column_name, data_type, trim(coalesce(columns.comment, ''), e' \\n'))
                order by column_index
            ),
            schema_name
        from duckdb_tables() as tables
        join duckdb_columns() as columns using (database_name, schema_name, table_name)
        where
            database_name = current_database()
            and regexp_full_match(table_name, '(dim|fct|rpt)(_[a-z0-9]+)+')
        group by schema_name, table_name, tables.comment
        order by schema_name != 'main', schema_name, table_name
    """
    return [
        Mart(name, text, [Column(*column) for column in columns], schema)
        for name, text, columns, schema in connection.execute(query).fetchall()
        if schema in schemas
    ]


def check_destination(path: Path) -> None:
    if path.exists() and path.samefile(database_path()):
        raise InputError(f"{path} is the warehouse itself. Choose another --out.")
    if path.resolve().is_relative_to(data_dir().resolve()):
        raise InputError(
            f"{path} is in the data folder, {data_dir()}, where the next build would read it as "
            "data. Choose another --out."
        )


@contextmanager
def naming_failure(path: Path) -> Iterator[None]:
    """DuckDB has its own errors for a full disk, and neither they nor Python's name the file."""
    try:
        yield
    except (OSError, duckdb.OperationalError, duckdb.FatalException) as error:
        cause = getattr(error, "strerror", None) or str(error).rpartition(": ")[2]
        raise OSError(f"{path} could not be written: {cause}. It is as it was.") from error

"""A table as a Stata file, for Stata 14 and later."""

import textwrap
import warnings
from pathlib import Path

import duckdb
from readstat_arrow import Metadata, write_dta

from growthcast.commands.marts import Column, Mart
from growthcast.commands.terminal import say

LABEL_LENGTH = 80


def write_stata(connection: duckdb.DuckDBPyConnection, mart: Mart, query: str, path: Path) -> None:
    cells = ", ".join(f"{_cell(column)} as {column.sql}" for column in mart.columns)
    table = connection.sql(f"select {cells} from ({query})").to_arrow_table()
    labels = Metadata(
        variable_labels={column.name: _label(column.description) for column in mart.columns},
        file_label=_label(mart.description),
    )
    with warnings.catch_warnings(record=True, action="always") as changes:
        write_dta(
            path, table, labels, rename_invalid_names=True, on_text_limits_exceeded="truncate"
        )
    for change in changes:
        say(f"{path.name}: {change.message}")


def _cell(column: Column) -> str:
    if column.is_fraction:
        # Stata has no infinity.
        return f"if(isfinite({column.sql}::double), {column.sql}::double, null)"
    if column.type in ("HUGEINT", "UHUGEINT"):
        return f"{column.sql}::double"
    return column.sql if column.is_integer or column.type == "BOOLEAN" else f"{column.sql}::varchar"


def _label(description: str) -> str:
    return textwrap.shorten(description, LABEL_LENGTH, placeholder="...")

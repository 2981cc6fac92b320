"""`growthcast export`: the marts as a workbook, or as one CSV, Parquet or Stata file each."""

import csv
from contextlib import ExitStack
from pathlib import Path

import duckdb

from growthcast.commands.marts import Column, Mart, check_destination, list_marts, naming_failure
from growthcast.commands.progress import with_progress
from growthcast.files import written_whole
from growthcast.warehouse import MART_SCHEMAS, literal


def export_marts(
    connection: duckdb.DuckDBPyConnection,
    country_codes: list[str],
    file_format: str,
    out: Path,
    all_tables: bool = False,
) -> list[Path]:
    """The files written. None replaces an earlier one until all of them are whole."""
    marts = list_marts(connection, MART_SCHEMAS if all_tables else ["main"])
    written = []
    with naming_failure(out), ExitStack() as drafts:

        def draft_of(name: str) -> Path:
            check_destination(out / name)
            written.append(out / name)
            return drafts.enter_context(written_whole(out / name))

        if file_format == "xlsx":
            from growthcast.commands.workbook import write_workbook

            draft = draft_of(_book_name(country_codes))
            write_workbook(connection, marts, country_codes, draft, all_tables)
            return written
        from growthcast.commands.stata import write_stata

        write = {"csv": _write_csv, "parquet": _write_parquet, "dta": write_stata}[file_format]
        for mart in with_progress(marts):
            write(
                connection, mart, mart.query(country_codes), draft_of(f"{mart.name}.{file_format}")
            )
        if file_format == "csv":
            _write_dictionary(marts, draft_of("columns.csv"))
    return written


def _book_name(country_codes: list[str]) -> str:
    more = [f"and_{len(country_codes) - 5}_more"] if len(country_codes) > 5 else []
    return "_".join(["growthcast", *country_codes[:5], *more]) + ".xlsx"


def _write_csv(connection: duckdb.DuckDBPyConnection, mart: Mart, query: str, path: Path) -> None:
    columns = ", ".join(f"{_never_a_formula(column)} as {column.sql}" for column in mart.columns)
    connection.execute(f"copy (select {columns} from ({query})) to {literal(path)} (format csv)")


def _never_a_formula(column: Column) -> str:
    """Spreadsheets run a cell that starts like a formula, unless an apostrophe comes first."""
    name = column.sql
    if column.type != "VARCHAR":
        return name
    return f"if(regexp_matches({name}, '^\\s*[=+@-]'), '''' || {name}, {name})"


def _write_dictionary(marts: list[Mart], path: Path) -> None:
    with path.open("w", encoding="utf-8", newline="") as file:
        writer = csv.writer(file)
        writer.writerow(["table", "column", "description"])
        for mart in marts:
            writer.writerows([mart.name, c.name, c.description] for c in mart.columns)


def _write_parquet(
    connection: duckdb.DuckDBPyConnection, mart: Mart, query: str, path: Path
) -> None:
    notes = {mart.name: mart.description} | {c.name: c.description for c in mart.columns}
    metadata = ", ".join(f"{literal(name)}: {literal(text)}" for name, text in notes.items())
    connection.execute(
        f"copy ({query}) to {literal(path)} (format parquet, kv_metadata {{{metadata}}})"
    )

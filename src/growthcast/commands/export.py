"""`growthcast export`: a workbook, or the marts as one CSV, Parquet or Stata file each."""

import csv
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager
from pathlib import Path

import duckdb

from growthcast.commands.export_record import record, refuse_edited
from growthcast.commands.marts import Column, Mart, check_destination, list_marts, naming_failure
from growthcast.commands.places import find_places
from growthcast.commands.progress import with_progress
from growthcast.commands.selection import Selection
from growthcast.files import written_whole
from growthcast.warehouse import MART_SCHEMAS, literal


def export_marts(
    connection: duckdb.DuckDBPyConnection,
    names: list[str],
    file_format: str,
    out: Path,
    *,
    all_tables: bool = False,
    replace: bool = False,
) -> list[Path]:
    """Returns the files written. `names` are the words that name economies and groups."""
    selection = Selection(find_places(connection, names) if names else [])
    marts = list_marts(connection, MART_SCHEMAS if all_tables else ["main"])
    if file_format == "xlsx":
        from growthcast.commands.workbook import write_workbook

        paths = [out / selection.book_name]
        tables = marts if all_tables or not names else []
        with _drafts(paths, replace) as [draft]:
            write_workbook(connection, tables, selection, draft)
        return paths

    from growthcast.commands.stata import write_stata

    write = {"csv": _write_csv, "parquet": _write_parquet, "dta": write_stata}[file_format]
    paths = [out / f"{mart.name}.{file_format}" for mart in marts]
    paths += [out / "columns.csv"] * (file_format == "csv")
    with _drafts(paths, replace) as drafts:
        for mart, draft in zip(with_progress(marts), drafts, strict=False):
            write(connection, mart, selection.query(mart), draft)
        if file_format == "csv":
            _write_dictionary(marts, drafts[-1])
    return paths


@contextmanager
def _drafts(paths: list[Path], replace: bool) -> Iterator[list[Path]]:
    """No draft replaces an earlier file until all of them are whole."""
    folder = paths[0].parent
    with naming_failure(folder), ExitStack() as stack:
        for path in paths:
            check_destination(path)
        if not replace:
            refuse_edited(paths)
        drafts = [stack.enter_context(written_whole(path)) for path in paths]
        yield drafts
        # A file may have been edited during a long export.
        if not replace:
            refuse_edited(paths)
        record(drafts, folder)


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

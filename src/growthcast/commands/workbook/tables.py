"""A sheet for each mart."""

import duckdb

from growthcast.commands.marts import Mart
from growthcast.commands.workbook.book import Book, Entry
from growthcast.warehouse import rows

# Excel holds 1,048,576 rows, but a few sheets of that size take minutes to write and to open.
MAX_ROWS = 100_000


def write_mart(book: Book, connection: duckdb.DuckDBPyConnection, mart: Mart, query: str) -> Entry:
    kept, note = _rows_that_fit(connection, mart, query)
    if kept is None:
        return Entry(mart.name, mart.description, None, note)
    records = connection.execute(kept).fetchall()
    sheet = book.add_sheet(mart.name)
    book.write_cells(sheet, 0, [column.name for column in mart.columns], book.header)
    for row, record in enumerate(records, 1):
        book.write_cells(sheet, row, record)
    for place, column in enumerate(mart.columns):
        texts = [len(r[place]) for r in records[:500] if isinstance(r[place], str)]
        sheet.set_column(place, place, min(max([len(column.name) + 2, 10, *texts]) + 2, 70))
        # Shown when the header is selected; Excel allows 255 characters.
        hint = {"validate": "any", "input_message": column.description[:255]}
        sheet.data_validation(0, place, 0, place, hint)
    sheet.freeze_panes(1, 0)
    sheet.autofilter(0, 0, len(records), len(mart.columns) - 1)
    return Entry(mart.name, mart.description, sheet, note)


def _rows_that_fit(
    connection: duckdb.DuckDBPyConnection, mart: Mart, query: str
) -> tuple[str | None, str]:
    """All rows, or else the latest ones, or else none; and a note that says which."""
    count = _count(connection, query)
    if count <= MAX_ROWS:
        return (query, f"{count:,}") if count else (None, "None")
    advice = "Export as CSV, Parquet or Stata for all of them."
    date = next(filter(mart.has, ["origin_year", "edition", "year"]), None)
    if date:
        each = "partition by country_code" if mart.has("country_code") else ""
        latest = f"{query} qualify {date} = max({date}) over ({each}) order by all"
        if (kept := _count(connection, latest)) <= MAX_ROWS:
            return latest, f"Only the latest {date}: {kept:,} of {count:,} rows. {advice}"
    return None, f"Left out: {count:,} rows are too many. {advice}"


def _count(connection: duckdb.DuckDBPyConnection, query: str) -> int:
    return rows(connection, f"select count(*) as n from ({query})")[0]["n"]

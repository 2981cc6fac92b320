"""The Excel workbook: notes, a summary, charts for each named economy, then the marts."""

import io
from pathlib import Path

import duckdb

from growthcast.commands.marts import Mart
from growthcast.commands.workbook.book import Book
from growthcast.commands.workbook.economy_sheet import write_economy, write_summary
from growthcast.commands.workbook.notes import write_dictionary, write_notes
from growthcast.commands.workbook.tables import write_mart


def write_workbook(
    connection: duckdb.DuckDBPyConnection, marts: list[Mart], country_codes: list[str], path: Path
) -> None:
    content = io.BytesIO()
    book = Book(content)
    notes = book.add_page("Notes")
    pages = [write_summary(book, connection, country_codes)]
    pages += [write_economy(book, connection, code) for code in country_codes]
    pages.append(write_dictionary(book, marts))
    ordered = sorted(marts, key=lambda m: ("outlook" not in m.name, not m.has("country_code")))
    pages += [write_mart(book, connection, mart, country_codes) for mart in ordered]
    write_notes(book, notes, connection, pages)
    book.close()
    path.write_bytes(content.getvalue())

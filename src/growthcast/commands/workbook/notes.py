"""The sheets that explain the others: notes, contents, credits and a dictionary of columns."""

import textwrap

import duckdb
from xlsxwriter.worksheet import Worksheet

from growthcast.commands.marts import Mart
from growthcast.commands.workbook.book import Book, Entry
from growthcast.warehouse import rows

WIDTHS = (36, 85, 50)

READING_NOTES = [
    "An 80% range is meant to hold the outcome four times in five. Ranges come from past errors.",
    "Log points are a form of per cent that adds up exactly.",
]
WITH_TABLES = (
    "In the tables, columns ending in _pct are per cent, and in _pp percentage points. Select a "
    "header to see what its column means."
)
WITHOUT_TABLES = "To add the tables behind these sheets, export again with --all-tables."

# The bundled fitness series comes from BACI, whose licence asks for credit.
SOURCES_USED = """
    select title, publisher, licence from dim_sources
    where source in (
        select replace(source, 'bundled_fitness', 'baci') from rpt_sources where status = 'used'
    )
    order by title
"""


def write_notes(
    book: Book,
    sheet: Worksheet,
    connection: duckdb.DuckDBPyConnection,
    entries: list[Entry],
    has_tables: bool,
) -> None:
    for column, width in enumerate(WIDTHS):
        sheet.set_column(column, column, width)
    [build] = rows(connection, "from rpt_build")
    book.write_cells(sheet, 0, ["growthcast: medium-term growth"], book.title)
    book.write_paragraph(sheet, 1, build["summary"], WIDTHS, book.wrapped)
    notes = [*READING_NOTES, WITH_TABLES if has_tables else WITHOUT_TABLES]
    for row, note in enumerate(notes, 2):
        book.write_cells(sheet, row, [note], book.aside)

    row = len(notes) + 3
    book.write_cells(sheet, row, ["Data, transformed by us", "Publisher", "Licence"], book.header)
    for source in rows(connection, SOURCES_USED):
        row += 1
        _write_wrapped(book, sheet, row, list(source.values()))

    book.write_cells(sheet, row + 2, ["Sheet", "Holds", "Rows" * has_tables], book.header)
    for line, entry in enumerate(entries, row + 3):
        _write_wrapped(book, sheet, line, [entry.name, entry.description, entry.note])
        if entry.sheet:
            sheet.write_url(line, 0, f"internal:'{entry.sheet.name}'!A1", book.link, entry.name)


def write_dictionary(book: Book, marts: list[Mart]) -> Entry:
    sheet = book.add_page("Columns")
    sheet.set_column(0, 1, 36)
    sheet.set_column(2, 2, 130)
    book.write_cells(sheet, 0, ["Table", "Column", "Meaning"], book.header)
    lines = [[mart.name, c.name, c.description] for mart in marts for c in mart.columns]
    for row, line in enumerate(lines, 1):
        book.write_cells(sheet, row, line)
    sheet.freeze_panes(1, 0)
    sheet.autofilter(0, 0, len(lines), 2)
    return Entry(sheet.name, "What each column of each table means.", sheet)


def _write_wrapped(book: Book, sheet: Worksheet, row: int, texts: list[str]) -> None:
    lines = max(len(textwrap.wrap(text, width)) for text, width in zip(texts, WIDTHS, strict=True))
    sheet.set_row(row, 15 * lines + 2)
    book.write_cells(sheet, row, texts, book.wrapped)

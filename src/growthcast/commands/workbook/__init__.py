"""The Excel workbook: the sheets of each economy and group, notes, a summary, then any tables."""

from pathlib import Path

import duckdb
from xlsxwriter.exceptions import FileCreateError

from growthcast.commands.marts import Mart
from growthcast.commands.progress import with_progress
from growthcast.commands.selection import Selection
from growthcast.commands.workbook.book import Book
from growthcast.commands.workbook.economy_sheet import write_economy
from growthcast.commands.workbook.group_sheets import write_group
from growthcast.commands.workbook.notes import write_dictionary, write_notes
from growthcast.commands.workbook.outlook_sheet import write_outlook
from growthcast.commands.workbook.summary_sheet import write_summary
from growthcast.commands.workbook.tables import write_mart
from growthcast.report.facts import World


def write_workbook(
    connection: duckdb.DuckDBPyConnection, marts: list[Mart], selection: Selection, path: Path
) -> None:
    world = selection.places[0].world if selection.places else World(connection)
    world.narrow_to(selection.country_codes)
    economies = selection.economies

    book = Book(path, row_by_row=not selection.places)
    pages = [write_outlook(book, economy) for economy in economies if economy.has_outlook]
    pages += [write_economy(book, economy) for economy in economies]
    pages += [page for group in selection.groups for page in write_group(book, group)]
    notes = book.add_page("Notes")
    if economies or not selection.groups:
        pages.append(write_summary(book, world, [economy.code for economy in economies]))
    if marts:
        marts = sorted(marts, key=lambda mart: not mart.name.startswith("rpt_outlook"))
        pages.append(write_dictionary(book, marts))
        pages += [write_mart(book, connection, m, selection.query(m)) for m in with_progress(marts)]
    write_notes(book, notes, connection, pages, has_tables=bool(marts))
    try:
        book.close()
    except FileCreateError as error:
        raise error.args[0] from error

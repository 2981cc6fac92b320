"""The Excel workbook: each named economy's outlook and charts, a summary, notes, then marts."""

from pathlib import Path

import duckdb
from xlsxwriter.exceptions import FileCreateError

from growthcast.commands.marts import Mart
from growthcast.commands.progress import with_progress
from growthcast.commands.workbook.book import Book
from growthcast.commands.workbook.economy_sheet import write_economy, write_summary
from growthcast.commands.workbook.notes import write_dictionary, write_notes
from growthcast.commands.workbook.outlook_sheet import write_outlook
from growthcast.commands.workbook.tables import write_mart
from growthcast.report.facts import World

# With the six sheets that are made for it, an economy's workbook has fifteen at most.
MAIN_MARTS = [
    "rpt_outlook",
    "rpt_outlook_summary",
    "rpt_outlook_reasons",
    "rpt_forecast_checks",
    "fct_projections",
    "fct_targets",
    "fct_growth_decomposition",
    "fct_country_years",
    "fct_analogue_peers",
]


def write_workbook(
    connection: duckdb.DuckDBPyConnection,
    marts: list[Mart],
    country_codes: list[str],
    path: Path,
    all_tables: bool = False,
) -> None:
    """With no economy named, it has all the tables."""
    all_tables = all_tables or not country_codes
    by_name = {mart.name: mart for mart in marts}
    marts = [by_name.pop(name) for name in MAIN_MARTS]
    if all_tables:
        marts += sorted(by_name.values(), key=lambda mart: not mart.has("country_code"))
    world = World(connection)
    world.narrow_to(country_codes)
    economies = [world.economies[code] for code in country_codes]

    book = Book(path, row_by_row=not country_codes)
    pages = [write_outlook(book, economy) for economy in economies if economy.has_outlook]
    pages += [write_economy(book, economy) for economy in economies]
    notes = book.add_page("Notes")
    pages += [write_summary(book, world, country_codes), write_dictionary(book, marts)]
    pages += [write_mart(book, connection, mart, country_codes) for mart in with_progress(marts)]
    write_notes(book, notes, connection, pages, all_tables)
    try:
        book.close()
    except FileCreateError as error:
        raise error.args[0] from error

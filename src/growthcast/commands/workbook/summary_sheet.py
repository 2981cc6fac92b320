"""The sheet that sets economies side by side."""

from growthcast.commands.workbook import charts
from growthcast.commands.workbook.book import Book, Entry
from growthcast.report.facts import World

MAX_BARS = 15
SUMMARY_COLUMNS = {
    "Economy": "country_name",
    "Last year of data": "origin_year",
    "Last ten years": "past_ten_year_growth_pct",
    "Next five years": "five_year_growth_pct",
    "80% range, from": "lower_80_pct",
    "80% range, to": "upper_80_pct",
    "IMF, next five years": "imf_five_year_growth_pct",
}
MODEL_COLUMN = {"Model, before adjustments": "model_five_year_growth_pct"}


def write_summary(book: Book, world: World, codes: list[str]) -> Entry:
    sheet = book.add_page("Summary")
    title = "Growth of real GDP, % a year"
    summaries = [
        economy.summary
        for code, economy in world.economies.items()
        if code in codes or (not codes and economy.has_outlook)
    ]
    is_adjusted = any(summary["is_adjusted"] for summary in summaries)
    columns = SUMMARY_COLUMNS | (MODEL_COLUMN if is_adjusted else {})
    records = [{label: row[column] for label, column in columns.items()} for row in summaries]
    title += ", with your adjustments" * is_adjusted
    sheet.set_column(1, len(columns), 13)
    book.write_cells(sheet, 0, [title], book.title)
    if not codes:
        hint = "For a page of charts on an economy, name it: growthcast export Vietnam"
        book.write_cells(sheet, 1, [hint], book.aside)
    book.write_table(sheet, 2, records)
    sheet.freeze_panes(3, 0)
    sheet.autofilter(2, 0, 2 + len(records), len(records[0]) - 1)
    if len(records) > 1:
        cells = charts.Cells(sheet.name, 2, len(records), len(records[0]))
        is_few = len(records) <= MAX_BARS
        chart = charts.bars(book, cells, [2, 3, 6]) if is_few else charts.scatter(book, cells, 2, 3)
        sheet.insert_chart(3, len(columns) + 1, charts.finish(chart, title), {"object_position": 3})
    return Entry(
        sheet.name, "Each economy's next five years, beside its last ten and the IMF's.", sheet
    )

"""A sheet of charts, each beside its numbers, and the charts that economies and groups share."""

from collections.abc import Callable
from dataclasses import dataclass
from functools import partial
from itertools import pairwise

from xlsxwriter.chart import Chart

from growthcast.commands.workbook import charts
from growthcast.commands.workbook.book import LABEL_WIDTH, Book, Entry
from growthcast.report.facts import TESTED_YEARS, Place
from growthcast.report.wording import lowered
from growthcast.warehouse import Row

CHART_ROWS = 19
WIDTH = 13
# Charts stand beside the tables, after the widest of them.
USUAL_COLUMNS = 8
AS_EXPORTED = "These are the figures as exported. They don't follow changes on other sheets."

EDGES = {
    "lower_80_pct": "80% range, from",
    "lower_50_pct": "50% range, from",
    "upper_50_pct": "50% range, to",
    "upper_80_pct": "80% range, to",
}


@dataclass(frozen=True)
class Section:
    title: str
    unit: str
    source: str
    records: list[Row]
    draw: Callable[[Book, charts.Cells], Chart] | None = None
    note: str = ""


def write_charts(
    book: Book, sheet_name: str, name: str, sections: list[Section], notes: list[str]
) -> Entry:
    sheet = book.add_page(sheet_name)
    book.write_cells(sheet, 0, [name], book.title)
    book.write_cells(sheet, 1, [AS_EXPORTED], book.aside)
    sheet.set_column(1, 60, WIDTH)
    top, breaks = 3, []
    for section in sections:
        if not section.records:
            continue
        book.write_cells(sheet, top, [f"{section.title}, {section.unit}"], book.heading)
        book.write_cells(sheet, top + 1, [f"From the table {section.source}"], book.aside)
        book.write_table(sheet, top + 2, section.records)
        cells = charts.Cells(sheet.name, top + 2, len(section.records), len(section.records[0]))
        if section.note:
            widths = [LABEL_WIDTH, *[WIDTH] * (USUAL_COLUMNS - 1)]
            book.write_paragraph(sheet, top + cells.rows + 3, section.note, widths, book.note)
        if section.draw:
            title = f"{name}: {section.title}, {section.unit}"
            chart = charts.finish(section.draw(book, cells), title)
            sheet.insert_chart(top, max(USUAL_COLUMNS, cells.columns) + 1, chart)
        top += max(CHART_ROWS, cells.rows + 4) + 2
        breaks.append(top)
    sheet.set_h_pagebreaks(breaks[1::2])
    for row, note in enumerate(notes, top):
        book.write_cells(sheet, row, [note], book.aside)
    return Entry(sheet.name, f"{name}: charts, each beside its numbers.", sheet)


def fan(place: Place, source: str, imf_label: str) -> Section:
    origin = place.summary["origin_year"]
    years = [row for row in place["outlook"] if abs(row["year"] - origin) <= TESTED_YEARS]
    records = []
    for row in years:
        paths = {"Adjusted forecast" if place.is_adjusted else "Forecast": row["growth_pct"]}
        paths[imf_label] = row["imf_growth_pct"]
        if place.is_adjusted:
            paths["Model"] = row["model_growth_pct"] if row["year"] > origin else row["growth_pct"]
        records.append(
            {"Year": row["year"], "Past": row["growth_pct"] if row["year"] <= origin else None}
            | (paths if row["year"] >= origin else dict.fromkeys(paths))
            | {label: row[name] for name, label in EDGES.items()}
        )
    return Section("Real GDP growth", "%", source, records, partial(_draw_fan, years))


def _draw_fan(years: list[Row], book: Book, cells: charts.Cells) -> Chart:
    """Excel draws a band as stacked areas, whose widths are kept on a hidden sheet."""
    sheet = book.add_sheet(f"{cells.sheet_name} bands")
    sheet.hide()
    header = ["Year", "Floor", "80% range", "50% range", "80% range, top"]
    book.write_cells(sheet, 0, header)
    for line, row in enumerate(years, 1):
        edges = [(row["growth_pct"] or 0.0) if row[name] is None else row[name] for name in EDGES]
        widths = [upper - lower for lower, upper in pairwise([0.0, *edges])]
        book.write_cells(sheet, line, [row["year"], *widths])
    return charts.fan(book, cells, charts.Cells(sheet.name, 0, len(years), len(header)))


def scenarios(records: list[Row], source: str) -> Section:
    # The space keeps the first header apart from a scenario that is itself named Year.
    years = {record["year"]: {"Year ": record["year"]} for record in records}
    for record in records:
        years[record["year"]][record["label"]] = record["gdp_level_pct"]
    meanings = {row["label"]: row["description"] for row in records if row["description"]}
    note = " ".join(f"{label}: {lowered(text)}" for label, text in meanings.items())
    title, unit = "GDP in each scenario", "% above the outlook"
    return Section(title, unit, source, list(years.values()), charts.lines, note)

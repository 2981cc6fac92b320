"""A sheet with a line for each series and a column for each year. Formulas name their lines."""

import math
import re
from collections.abc import Iterable, Mapping
from dataclasses import dataclass
from typing import Any

from xlsxwriter.utility import xl_rowcol_to_cell

from growthcast.commands.workbook.book import Book
from growthcast.warehouse import Row

PAST_YEARS = 10
HEADER_ROW = 3
LABEL_WIDTHS = (46, 25)
YEARS_A_PAGE = 9
# The sheet opens with this many past years in view.
PAST_YEARS_IN_VIEW = 2
# A series that never falls below this needs no decimals.
WHOLE_FROM = 1000
# {gdp} is that line's cell in the same year, {gdp-1} in the year before, and {gdp+1} in the next.
REFERENCE = re.compile(r"\{(\w+)([+-]1)?\}")


@dataclass(frozen=True)
class Line:
    """`values` are by year. In the `live` years they are inputs, or what the formula gives."""

    label: str
    unit: str
    values: Mapping[int, Any]
    name: str = ""
    formula: str = ""
    live: range = range(0)
    # The formula itself allows for blank cells.
    may_be_blank: bool = False


@dataclass(frozen=True)
class Setting:
    """One input that holds for all years. `allowed` is its rule for XlsxWriter's validation."""

    label: str
    value: float
    name: str
    allowed: dict[str, Any]


@dataclass(frozen=True)
class Block:
    heading: str
    lines: list[Line]
    setting: Setting | None = None
    note: str = ""


def by_year(records: Iterable[Row], column: str) -> dict[int, float]:
    values = {row["year"]: row[column] for row in records if row[column] is not None}
    return {year: float(value) for year, value in values.items() if math.isfinite(value)}


def _number_format(line: Line) -> str:
    """A small economy's population or GDP needs more decimals than a rate does."""
    least = min((value for value in line.values.values() if isinstance(value, float)), default=0)
    if line.unit.startswith(("%", "points")) or not line.unit:
        return "#,##0.00"
    return "#,##0" if least >= WHOLE_FROM else "#,##0.00" if least >= 10 else "#,##0.0000"


class YearSheet:
    def __init__(self, book: Book, name: str, statuses: dict[int, str], origin: int) -> None:
        self.book, self.sheet = book, book.add_page(name)
        self.columns = {year: column for column, year in enumerate(statuses, len(LABEL_WIDTHS))}
        self._rows = {"year": HEADER_ROW}
        self._lines: dict[str, Line] = {}

        for column, width in enumerate(LABEL_WIDTHS):
            self.sheet.set_column(column, column, width)
        book.write_cells(self.sheet, HEADER_ROW, ["", "", *statuses], book.number_header)
        book.write_cells(self.sheet, HEADER_ROW, ["Series", "Unit"], book.header)
        book.write_cells(self.sheet, HEADER_ROW + 1, [None, None, *statuses.values()], book.status)
        book.write_cells(self.sheet, HEADER_ROW + 1, ["Status"], book.aside)
        first_in_view = self.columns.get(origin + 1 - PAST_YEARS_IN_VIEW, len(LABEL_WIDTHS))
        self.sheet.freeze_panes(HEADER_ROW + 2, len(LABEL_WIDTHS), HEADER_ROW + 2, first_in_view)
        self.sheet.fit_to_pages(math.ceil(len(statuses) / YEARS_A_PAGE), 0)
        self.sheet.repeat_columns(0, 1)
        self.sheet.repeat_rows(HEADER_ROW, HEADER_ROW + 1)
        self.sheet.set_margins(left=0.4, right=0.4)

    def write(self, title: str, lead: str, blocks: list[Block], notes: list[str]) -> None:
        """A line with no values is left out, and so is a block with no lines."""
        book, sheet = self.book, self.sheet
        book.write_cells(sheet, 0, [title], book.title)
        book.write_paragraph(sheet, 1, lead, LABEL_WIDTHS, book.wrapped)
        row, placed = HEADER_ROW + 2, dict[int, Line]()
        for block in blocks:
            if lines := [line for line in block.lines if line.values.keys() & self.columns]:
                row = self._write_heading(row, block)
                placed |= dict(enumerate(lines, row))
                row += len(lines)
                if block.note:
                    book.write_paragraph(sheet, row, block.note, LABEL_WIDTHS, book.note)
                    row += 1
        self._lines = {line.name: line for line in placed.values()}
        self._rows |= {line.name: place for place, line in placed.items()}
        for place, line in placed.items():
            self._write_line(place, line)
        for place, note in enumerate(notes, row + 1):
            book.write_paragraph(sheet, place, note, LABEL_WIDTHS, book.note)

        # High inflation makes long figures, and a spreadsheet shows ### for one that doesn't fit.
        for year, column in self.columns.items():
            values = [line.values.get(year) for line in placed.values()]
            longest = max((len(f"{v:,.0f}") for v in values if isinstance(v, float)), default=0)
            sheet.set_column(column, column, max(longest + 4, 11))

    def _write_heading(self, row: int, block: Block) -> int:
        """Returns the row below it."""
        self.sheet.set_row(row, 26)
        self.book.write_cells(self.sheet, row, [block.heading], self.book.heading)
        if not (setting := block.setting):
            return row + 1
        row += 1
        self._rows[setting.name] = row
        self.book.write_cells(self.sheet, row, [setting.label])
        self.sheet.write_number(row, 1, setting.value, self.book.figure("input", "General"))
        self.sheet.data_validation(row, 1, row, 1, dict(setting.allowed))
        return row + 1

    def _write_line(self, row: int, line: Line) -> None:
        self.book.write_cells(self.sheet, row, [None, line.unit], self.book.aside)
        self.book.write_label(self.sheet, row, line.label, LABEL_WIDTHS[0])
        shown = _number_format(line)
        for year, column in self.columns.items():
            value = line.values.get(year)
            if year in line.live and not line.formula:
                self.sheet.write(row, column, value, self.book.figure("input", shown))
            elif year in line.live and (formula := self._formula(line, year)):
                style = self.book.figure("formula", shown)
                self.sheet.write_formula(
                    row, column, formula, style, "" if value is None else value
                )
            elif value is not None:
                self.sheet.write(row, column, value, self.book.figure("fixed", shown))

    def _formula(self, line: Line, year: int) -> str | None:
        """None if the cells that it reads could not give the line's value."""
        references = list(REFERENCE.finditer(line.formula))
        if any(name not in self._rows for name, _ in (r.groups() for r in references)):
            return None
        cells = {r[0]: self._cell(r[1], year + int(r[2] or 0)) for r in references}
        formula = REFERENCE.sub(lambda reference: cells[reference[0]], line.formula)
        blank = {
            cells[r[0]]
            for r in references
            if r[1] in self._lines and year + int(r[2] or 0) not in self._lines[r[1]].values
        }
        if line.may_be_blank or not blank:
            return f"={formula}"
        if year in line.values:
            return None
        # Where the IMF has no prices, the line stays blank until the user types some in.
        return f'=IF(COUNT({",".join(sorted(blank))})<{len(blank)},"",{formula})'

    def _cell(self, name: str, year: int) -> str:
        column = len(LABEL_WIDTHS) + year - min(self.columns)
        if name in self._lines or name == "year":
            return xl_rowcol_to_cell(self._rows[name], column)
        return xl_rowcol_to_cell(self._rows[name], 1, row_abs=True, col_abs=True)

"""A workbook's styles, and how values enter its cells."""

import math
import re
import textwrap
from collections.abc import Sequence
from dataclasses import dataclass
from decimal import Decimal
from pathlib import Path
from typing import Any

from xlsxwriter import Workbook
from xlsxwriter.format import Format
from xlsxwriter.worksheet import Worksheet

NAVY = "#1D3557"
LABEL_WIDTH = 34
# Numbers are shown with no decimals from this size, and with an exponent between these.
LARGE_FROM = 10_000
SMALL_BETWEEN = (1e-12, 1e-4)
LONGEST_SHEET_NAME = 31
# Blue for what the user may type and black for formulas, as is usual in financial models.
FIGURES = {
    "input": {"font_color": "#0000FF", "bg_color": "#FFF9DB"},
    "formula": {"font_color": "#000000"},
    "fixed": {"font_color": "#666666"},
}


@dataclass(frozen=True)
class Entry:
    """A line of the table of contents; `sheet` is None for a table that was left out."""

    name: str
    description: str
    sheet: Worksheet | None
    note: str = ""


class Book(Workbook):
    def __init__(self, path: Path, *, row_by_row: bool = False) -> None:
        """`row_by_row` saves memory, but each sheet must then be written from the top down."""
        super().__init__(path, {"constant_memory": row_by_row, "tmpdir": path.parent})
        self.title = self.add_format({"bold": True, "font_size": 16, "font_color": NAVY})
        self.heading = self.add_format({"bold": True, "font_size": 12, "font_color": NAVY})
        self.aside = self.add_format({"font_color": "#666666"})
        self.status = self.add_format({"font_color": "#666666", "italic": True, "align": "right"})
        self.wrapped = self.add_format({"text_wrap": True, "valign": "top"})
        self.note = self.add_format({"text_wrap": True, "valign": "top", "font_color": "#666666"})
        self.link = self.add_format({"font_color": "#0563C1", "underline": 1, "valign": "top"})
        header = {"bold": True, "font_color": "white", "bg_color": NAVY, "text_wrap": True}
        self.header = self.add_format(header)
        self.number_header = self.add_format(header | {"align": "right"})
        self.label = self.add_format({"align": "left", "text_wrap": True})
        self.right = self.add_format({"align": "right"})
        self.decimal = self.add_format({"num_format": "#,##0.00"})
        self.large = self.add_format({"num_format": "#,##0"})
        self.small = self.add_format({"num_format": "0.00E+00"})
        self._figures: dict[tuple[str, str], Format] = {}

    def figure(self, kind: str, shown: str) -> Format:
        """The style of an input, a formula or a fixed figure, with that number format."""
        if (kind, shown) not in self._figures:
            style = FIGURES[kind] | {"num_format": shown, "align": "right"}
            self._figures[kind, shown] = self.add_format(style)
        return self._figures[kind, shown]

    def add_sheet(self, name: str) -> Worksheet:
        """Under a name that Excel accepts, and that no other sheet has."""
        name = " ".join(re.sub(r"[][:*?/\\'\x00-\x1f]", " ", name).split())[:LONGEST_SHEET_NAME]
        # Excel keeps the name History for itself.
        taken = {"", "history"} | {sheet.name.lower() for sheet in self.worksheets()}
        if name.lower() in taken:
            name = f"{name[: LONGEST_SHEET_NAME - 5]} {len(taken)}".strip()
        return self.add_worksheet(name)

    def add_page(self, name: str) -> Worksheet:
        """A sheet for reading and printing, as opposed to a table of data."""
        sheet = self.add_sheet(name)
        sheet.hide_gridlines(2)
        sheet.set_tab_color(NAVY)
        sheet.set_landscape()
        sheet.fit_to_pages(1, 0)
        return sheet

    def write_cells(
        self, sheet: Worksheet, row: int, values: Sequence[Any], style: Format | None = None
    ) -> None:
        """By each value's type, never by its look, so that text is no formula, link or number."""
        for column, value in enumerate(values):
            if isinstance(value, float | Decimal):
                if math.isfinite(value):
                    shown = style or self._number_style(abs(float(value)))
                    sheet.write_number(row, column, value, shown)
            elif isinstance(value, bool):
                sheet.write_boolean(row, column, value)
            elif isinstance(value, int):
                sheet.write_number(row, column, value, style)
            elif value is not None:
                sheet.write_string(row, column, str(value), style)

    def write_paragraph(
        self, sheet: Worksheet, row: int, text: str, widths: Sequence[int], style: Format
    ) -> None:
        """Wrapped across the first columns, as a long line would be cut off, or shrink a print."""
        sheet.merge_range(row, 0, row, len(widths) - 1, "", style)
        sheet.set_row(row, 15 * len(textwrap.wrap(text, sum(widths))) + 2)
        self.write_cells(sheet, row, [text], style)

    def write_table(self, sheet: Worksheet, top: int, records: list[dict[str, Any]]) -> None:
        """A label in the first column, and numbers under right-aligned headers in the others."""
        sheet.set_column(0, 0, LABEL_WIDTH + 2)
        sheet.set_row(top, 32)
        self.write_cells(sheet, top, list(records[0]), self.number_header)
        self.write_cells(sheet, top, list(records[0])[:1], self.header)
        for row, record in enumerate(records, top + 1):
            values = list(record.values())
            self.write_cells(sheet, row, values)
            self.write_label(sheet, row, values[0], LABEL_WIDTH)

    def write_label(self, sheet: Worksheet, row: int, label: str | int, width: int) -> None:
        self.write_cells(sheet, row, [label], self.label)
        sheet.set_row(row, 15 * max(len(textwrap.wrap(str(label), width)), 1) + 0.5)

    def _number_style(self, size: float) -> Format:
        if size >= LARGE_FROM:
            return self.large
        return self.small if SMALL_BETWEEN[0] < size < SMALL_BETWEEN[1] else self.decimal

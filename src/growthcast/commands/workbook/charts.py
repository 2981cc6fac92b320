"""Native Excel charts, each drawn from a table on its sheet, so that users can restyle them."""

from collections.abc import Sequence
from dataclasses import dataclass
from itertools import cycle
from typing import Any

from xlsxwriter.chart import Chart

from growthcast.commands.workbook.book import NAVY, Book

# Okabe and Ito's palette, which reads under every common colour blindness.
COLOURS = ["#0072B2", "#E69F00", "#009E73", "#CC79A7", "#56B4E9", "#D55E00", "#999999"]
_GRID = {"visible": True, "line": {"color": "#E5E5E5"}}
_VALUES = {"num_format": "General", "line": {"none": True}, "major_gridlines": _GRID}
_LABELS = {"label_position": "low", "line": {"color": "#999999"}, "major_tick_mark": "none"}
# The past, the forecast, the IMF's, and the model's if the forecast is adjusted.
_PATHS = [
    {"color": "#333333", "width": 2},
    {"color": COLOURS[0], "width": 2.5},
    {"color": "#D55E00", "width": 1.5, "dash_type": "dash"},
    {"color": "#333333", "width": 1.5, "dash_type": "round_dot"},
]


@dataclass(frozen=True)
class Cells:
    """A table whose header is in row `top` and whose first column holds the labels."""

    sheet_name: str
    top: int
    rows: int
    columns: int

    def range(self, column: int) -> list[Any]:
        return [self.sheet_name, self.top + 1, column, self.top + self.rows, column]

    def series(self, column: int, **style: Any) -> dict[str, Any]:
        name = [self.sheet_name, self.top, column]
        return {"name": name, "categories": self.range(0), "values": self.range(column), **style}


def lines(book: Book, cells: Cells) -> Chart:
    chart = _new(book, "line")
    for column, colour in zip(range(1, cells.columns), cycle(COLOURS)):
        chart.add_series(cells.series(column, line={"color": colour, "width": 2}))
    return chart


def bars(book: Book, cells: Cells, columns: Sequence[int] = ()) -> Chart:
    chart = book.add_chart({"type": "bar"})
    for column, colour in zip(columns or range(1, cells.columns), cycle(COLOURS)):
        chart.add_series(cells.series(column, fill={"color": colour}, gap=50))
    chart.set_x_axis(_VALUES | {"label_position": "high"})
    chart.set_y_axis(_LABELS | {"reverse": True, "interval_unit": 1})
    chart.set_legend({"position": "bottom", "none": cells.columns == 2})
    return chart


def parts_and_total(book: Book, cells: Cells) -> Chart:
    chart = _new(book, "column", "stacked")
    for column, colour in zip(range(1, cells.columns - 1), cycle(COLOURS)):
        chart.add_series(cells.series(column, fill={"color": colour}, gap=50))
    marker = {"type": "diamond", "size": 7, "fill": {"color": "black"}, "border": {"none": True}}
    total = book.add_chart({"type": "line"})
    total.add_series(cells.series(cells.columns - 1, line={"none": True}, marker=marker))
    chart.combine(total)
    return chart


def fan(book: Book, cells: Cells, bands: Cells) -> Chart:
    """The paths in `cells`, over the stacked `bands`: an unseen floor, then three widths."""
    chart = _new(book, "area", "stacked")
    fills = [{"none": True}, {"color": "#D6E6F2"}, {"color": "#A3C7E3"}, {"color": "#D6E6F2"}]
    for column, fill in enumerate(fills, 1):
        chart.add_series(bands.series(column, fill=fill, border={"none": True}))
    chart.set_x_axis(_LABELS | {"num_font": {"rotation": -45}})
    paths = book.add_chart({"type": "line"})
    # The last four columns are the bands' edges.
    for column, line in zip(range(1, cells.columns - 4), _PATHS, strict=False):
        paths.add_series(cells.series(column, line=line))
    chart.combine(paths)
    chart.set_legend({"position": "bottom", "delete_series": [0, 3]})
    return chart


def scatter(book: Book, cells: Cells, x: int, y: int) -> Chart:
    chart = book.add_chart({"type": "scatter"})
    marker = {"type": "circle", "size": 5, "fill": {"color": COLOURS[0]}, "border": {"none": True}}
    chart.add_series(cells.series(y, categories=cells.range(x), marker=marker))
    for set_axis, column in ((chart.set_x_axis, x), (chart.set_y_axis, y)):
        name = {"name": [cells.sheet_name, cells.top, column], "name_font": {"bold": False}}
        set_axis(_VALUES | name | {"label_position": "low"})
    chart.set_legend({"none": True})
    return chart


def finish(chart: Chart, title: str) -> Chart:
    chart.set_title({"name": title, "name_font": {"size": 11, "color": NAVY}})
    chart.set_size({"width": 680, "height": 360})
    chart.set_chartarea({"border": {"none": True}})
    return chart


def _new(book: Book, kind: str, subtype: str | None = None) -> Chart:
    chart = book.add_chart({"type": kind} | ({"subtype": subtype} if subtype else {}))
    chart.set_x_axis(_LABELS)
    chart.set_y_axis(_VALUES)
    chart.set_legend({"position": "bottom"})
    return chart

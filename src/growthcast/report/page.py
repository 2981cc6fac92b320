"""What a page is made of. The templates lay these out, and escape all of their text."""

from dataclasses import dataclass, field
from typing import Any

Spec = dict[str, Any]


@dataclass(frozen=True)
class Chart:
    name: str
    title: str
    measure: str
    source: str
    spec: Spec
    note: str = ""


@dataclass(frozen=True)
class Link:
    text: str
    href: str


class Figure(str):
    """A cell's text, with the unrounded figure by which its table sorts."""

    value: float | None

    def __new__(cls, text: str, value: float | None) -> "Figure":
        figure = super().__new__(cls, text)
        figure.value = value
        return figure


@dataclass(frozen=True)
class Table:
    """Rows map headings to text. The `figures` columns are aligned on the right."""

    title: str
    rows: list[dict[str, Any]]
    figures: slice
    note: str = ""
    is_folded: bool = False
    is_sortable: bool = False

    @property
    def wordy_columns(self) -> set[str]:
        """Those that hold sentences, which get a line of their own on a phone."""
        cells = (cell for row in self.rows for cell in list(row.items())[1:])
        return {heading for heading, text in cells if isinstance(text, str) and len(text) > 60}


@dataclass(frozen=True)
class Gap:
    """Stands in for what is missing. The first sentence of `reason` is the cause, for any reader.

    The rest is the remedy, which the page folds away for whoever builds the report.
    """

    subject: str
    reason: str

    @property
    def cause(self) -> str:
        return f"{self.reason.partition('. ')[0].rstrip('.')}."

    @property
    def remedy(self) -> str:
        return self.reason.partition(". ")[2]


@dataclass(frozen=True)
class Sliders:
    """`facts` is what sliders.js needs to redraw `chart`."""

    levers: list[dict[str, Any]]
    facts: dict[str, Any]
    chart: Chart


Block = Chart | Table | Gap | Sliders | str


@dataclass(frozen=True)
class Section:
    name: str
    heading: str
    blocks: list[Block]


@dataclass(frozen=True)
class PageOne:
    """The top of a brief, which stands alone on a printed page."""

    lead: str
    key_figures: dict[str, str]
    fan: Chart
    answers: dict[str, str]
    method: str
    reasons: Chart | None = None
    warnings: list[str] = field(default_factory=list)

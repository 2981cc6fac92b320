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
class Table:
    """Rows map headings to text. The `figures` columns are aligned on the right."""

    title: str
    rows: list[dict[str, str]]
    figures: slice
    note: str = ""
    is_folded: bool = False


@dataclass(frozen=True)
class Gap:
    """Stands in for what is missing, and says what to fetch."""

    subject: str
    reason: str


Block = Chart | Table | Gap | str


@dataclass(frozen=True)
class Section:
    """`finding` is the section in a sentence, for the top of the page."""

    name: str
    heading: str
    blocks: list[Block] = field(default_factory=list)
    finding: str = ""

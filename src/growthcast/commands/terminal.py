"""The terminal. Markup is off, so that names from users' files print as they are."""

import codecs
import io
import sys
import textwrap
from itertools import chain
from typing import Any

from anyascii import anyascii
from rich import box
from rich.console import Console
from rich.table import Table

HEADING_WIDTH = 11

console = Console(markup=False, highlight=False, emoji=False)
error_console = Console(markup=False, highlight=False, emoji=False, stderr=True)


def allow_any_encoding() -> None:
    """Write plain letters for those that the output lacks, as a redirected one does on Windows."""
    codecs.register_error("plain_letters", _plain_letters)
    for stream in (sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(errors="plain_letters")


def _plain_letters(error: UnicodeError) -> tuple[str, int]:
    assert isinstance(error, UnicodeEncodeError)
    return anyascii(error.object[error.start : error.end]), error.end


def say(message: str = "", style: str | None = None) -> None:
    """Print without breaking lines, so that paths and addresses can be copied."""
    console.print(message, style=style, soft_wrap=True)


def complain(message: str) -> None:
    error_console.print(message, style="red", soft_wrap=True)


def print_table(title: str, records: list[dict[str, Any]]) -> None:
    """Rows of figures under a title, without empty columns. No figure is ever cut to fit."""
    names = [
        name
        for name in dict.fromkeys(chain(*records))
        if any(row.get(name) is not None for row in records)
    ]
    if not names:
        return
    table = Table(box=box.SIMPLE_HEAD, show_edge=False, pad_edge=False, header_style="dim")
    for name in names:
        heading = textwrap.fill(name, HEADING_WIDTH, break_long_words=False)
        table.add_column(heading, justify="left" if name == names[0] else "right")
    for row in records:
        cells = (row.get(name) for name in names)
        table.add_row(*(f"{cell:z.1f}" if isinstance(cell, float) else cell for cell in cells))
    table.width = console.measure(table, options=console.options.update_width(1000)).maximum
    console.print(f"\n{title}", style="bold")
    console.print(table, crop=False)

"""Turns each kind of file into sheets: grids of text, numbered as a spreadsheet shows them."""

import csv
import io
import re
from collections.abc import Callable, Iterator
from dataclasses import dataclass
from functools import partial
from itertools import islice
from pathlib import Path

import numpy as np
import pandas as pd
import pyarrow as pa
import pyarrow.csv
import pyarrow.parquet
from python_calamine import CalamineError, CalamineWorkbook

from growthcast.errors import InputError
from growthcast.sources.formats.cells import FormattedCells, as_text
from growthcast.sources.formats.files import Part, damaged, decode, kind_of, parts_of

TOP_ROWS = 40
SEPARATORS = ",;\t|"
# This line and the next end a table from DataBank. Its metadata may follow, as a second table.
DATABANK_FOOTER = "data from database:"


@dataclass(frozen=True)
class Sheet:
    """`top` holds the first rows; `body(n)` reads all below the nth, by column position."""

    name: str
    top: list[list[str]]
    body: Callable[[int], pd.DataFrame]
    separator: str = ""


def sheets_of(path: Path) -> Iterator[Sheet]:
    for part in parts_of(path):
        head = part.head()
        kind = kind_of(head)
        if kind == "text":
            yield _text_sheet(part, decode(head))
        elif kind == "workbook" and not (part.member or "").endswith((".docx", ".zip")):
            yield from _workbook_sheets(part)
        elif kind == "parquet":
            yield _parquet_sheet(part)
        elif kind == "stata":
            yield _stata_sheet(part)


def _text_sheet(part: Part, head: str) -> Sheet:
    def top(separator: str) -> list[list[str]]:
        text = io.StringIO(head[: csv.field_size_limit()])
        return list(islice(csv.reader(text, delimiter=separator, skipinitialspace=True), TOP_ROWS))

    separator = max(SEPARATORS, key=lambda separator: _header_score(top(separator)))
    rows = top(separator)
    return Sheet(part.member or "", rows, partial(_text_body, part, separator, rows), separator)


def _header_score(rows: list[list[str]]) -> int:
    """How much the best row looks like a header: many names, above rows of its own width.

    Counting names, not cells, keeps decimal commas from outvoting semicolons.
    """
    is_name = re.compile(r"\s*([^\W\d][^,;\t|]{0,60}|\d{4})\s*").fullmatch
    scores = [0]
    for position, row in enumerate(rows):
        has_body = len(row) > 1 and len(row) in map(len, rows[position + 1 :])
        scores.append(sum(bool(is_name(cell)) for cell in row) * (3 if has_body else 1))
    return max(scores)


def _text_body(part: Part, separator: str, top: list[list[str]], header_row: int) -> pd.DataFrame:
    text = _without_metadata(decode(part.read()).encode(), header_row)
    if separator != "\t" and f'{separator} "'.encode() in text[:4096]:
        text = re.sub(f'(^|{re.escape(separator)}) +"'.encode(), rb'\1"', text)
    ends_cleanly = text.endswith(b"\n")
    names = [str(position) for position in range(len(top[header_row - 1]))]
    ragged: dict[int, str] = {}

    def put_aside(row: pyarrow.csv.InvalidRow) -> str:
        ragged[row.number] = row.text
        return "skip"

    try:
        table = pyarrow.csv.read_csv(
            pa.BufferReader(text),
            pyarrow.csv.ReadOptions(column_names=names, use_threads=False, block_size=2**24),
            pyarrow.csv.ParseOptions(
                delimiter=separator,
                newlines_in_values=True,
                ignore_empty_lines=False,
                invalid_row_handler=put_aside,
            ),
            pyarrow.csv.ConvertOptions(column_types=dict.fromkeys(names, pa.large_string())),
        )
        cells = {
            number: next(csv.reader(io.StringIO(row), delimiter=separator), [])
            for number, row in ragged.items()
            if number > header_row
        }
    except (pa.ArrowInvalid, csv.Error) as error:
        raise damaged(part.path, "a quotation mark is never closed") from error
    last_row = len(table) + len(ragged)
    body = table.to_pandas()
    body.index = np.setdiff1d(np.arange(1, last_row + 1), list(ragged), assume_unique=True)
    for number, row in cells.items():
        if ragged[number].count('"') % 2 and (number == last_row or "\n" in ragged[number]):
            raise damaged(part.path, f"a quotation mark in row {number} is never closed")
        if any(cell.strip() for cell in row[len(names) :]):
            raise InputError(
                f"{part.path.name}, row {number}: {len(row)} cells under {len(names)} headings. "
                f"Put quotation marks around any name or number that holds {separator!r}."
            )
        is_cut = number == last_row and not ends_cleanly and len(row) < len(names)
        if is_cut and not is_note(ragged[number].strip('"'), separator):
            raise damaged(part.path, f"its last row has {len(row)} of {len(names)} cells")
    if cells:
        padded = [(row + [""] * len(names))[: len(names)] for row in cells.values()]
        body = pd.concat([body, pd.DataFrame(padded, list(cells), names, "str")]).sort_index()
    body = body.loc[header_row + 1 :]
    # A separator at the end of every row is harmless. In only a few rows, it may be a decimal
    # comma.
    overlong = tuple(number for number, row in cells.items() if len(row) > len(names))
    body.attrs["overlong_rows"] = overlong if len(overlong) <= len(body) / 2 else ()
    return body


def _without_metadata(text: bytes, header_row: int) -> bytes:
    start = text.lower().rfind(DATABANK_FOOTER.encode())
    if start < 0 or text.count(b"\n", 0, start) < header_row:
        return text
    return b"".join([text[:start], *text[start:].splitlines(keepends=True)[:2]])


def is_note(text: str, separator: str = "") -> bool:
    """Whether a line under a table is prose (a source, a footnote) and not the start of a row."""
    if separator and re.search(rf"{re.escape(separator)}\S", text):
        return False
    return ":" in text or text.startswith(("#", "*", "```")) or len(text.split()) > 3


def _workbook_sheets(part: Part) -> Iterator[Sheet]:
    try:
        workbook = CalamineWorkbook.from_filelike(part.workbook_bytes())
        formatted_cells = FormattedCells(part)
        for name in workbook.sheet_names:
            sheet = workbook.get_sheet_by_name(name, load_merged_cells=False)
            if sheet.height:
                rows = partial(sheet.to_python, skip_empty_area=False, preserve_errors=True)
                top = [[as_text(cell) for cell in row] for row in rows(nrows=TOP_ROWS)]
                yield Sheet(name, top, partial(_workbook_body, formatted_cells, name, rows))
    except CalamineError as error:
        raise damaged(part.path, f"not a readable workbook: {error}") from error


def _workbook_body(
    formatted_cells: FormattedCells, name: str, rows: Callable[[], list], header_row: int
) -> pd.DataFrame:
    cells = [[as_text(cell) for cell in row] for row in rows()]
    for row, column, shown in formatted_cells.of_sheet(name):
        cells[row - 1][column - 1] = shown
    below = range(header_row, len(cells))
    footers = (at for at in below if DATABANK_FOOTER in cells[at][0].lower())
    cells = cells[: next(footers, len(cells)) + 2]
    return pd.DataFrame(cells, range(1, len(cells) + 1), dtype="str").loc[header_row + 1 :]


def _parquet_sheet(part: Part) -> Sheet:
    def body(header_row: int) -> pd.DataFrame:
        try:
            return _numbered(file.read().to_pandas(ignore_metadata=True))
        except (pa.ArrowException, OSError, ValueError) as error:
            raise damaged(part.path, "not a readable Parquet file") from error

    source = part.seekable()
    try:
        file = pyarrow.parquet.ParquetFile(source)
        names = file.schema_arrow.names
    except (pa.ArrowException, OSError, ValueError) as error:
        raise damaged(part.path, "not a readable Parquet file") from error
    return Sheet(part.member or "", [names], body)


def _stata_sheet(part: Part) -> Sheet:
    def read(rows: int | None) -> pd.DataFrame:
        try:
            source = part.seekable()
            if rows is None:
                # Stata's `encode` and R's factors store codes as labels on the numbers 1, 2, 3.
                return pd.read_stata(source)
            with pd.read_stata(source, convert_categoricals=False, iterator=True) as table:
                return table.read(rows)  # type: ignore[attr-defined]
        except InputError:
            raise
        except Exception as error:  # pandas raises whatever a bad byte happens to trip
            raise damaged(part.path, "not a readable Stata file") from error

    return Sheet(part.member or "", [list(read(1).columns)], lambda _: _numbered(read(None)))


def _numbered(frame: pd.DataFrame) -> pd.DataFrame:
    """Numeric columns stay numeric; the rest become text, as in any other sheet."""
    others = frame.select_dtypes(exclude="number").columns
    frame = frame.assign(**{name: frame[name].astype("str").fillna("") for name in others})
    return frame.set_axis(range(1, len(frame) + 1))

"""Reads numbers, years and dates from text, and names the row when it can't be sure."""

import re
import unicodedata
from pathlib import Path

import numpy as np
import pandas as pd
import pyarrow as pa
import pyarrow.compute as pc

from growthcast.errors import InputError
from growthcast.sources.formats.footnotes import without_footnotes

MISSING = ["", ".", "..", "...", "…", "-", "--", "–", "—", "na", "n/a", "n.a.", "nan", "#n/a"]
MISSING += ["n.a", "n. a.", "n.d.", "n/d", "null", "none"]

_SIGNS = str.maketrans("−–‐‑－＋．，٫（）", "-----+.,.()")
_EXPONENT = r"(?:[eE][-+]?\d+)?"
_WITH_POINT = rf"[-+]?(?:(?:\d+|[1-9]\d{{0,2}}(?:,\d{{2,3}})*,\d{{3}})(?:\.\d*)?|\.\d+){_EXPONENT}"
_WITH_COMMA = rf"[-+]?(?:(?:\d+|[1-9]\d{{0,2}}(?:\.\d{{3}})+)(?:,\d*)?|,\d+){_EXPONENT}"


def to_numbers(cells: pd.Series, path: Path) -> pd.Series:
    """A column of `read_table` as floats, NaN where missing.

    "1,234" and "1.234" could each be either of two numbers. They follow the decimal mark that
    the other cells show; failing that a point is decimal, unless semicolons separate the file.
    """
    if pd.api.types.is_numeric_dtype(cells):
        numbers = cells.astype("float64")
    else:
        numbers = pd.Series(_parse(cells, path), cells.index, name=cells.name)
    refuse_cells(cells, np.isinf(numbers), path, "is not a finite number")
    return numbers


def _parse(cells: pd.Series, path: Path) -> np.ndarray:
    text = cells.astype("str").fillna("")
    is_suspect = cells.attrs.get("separator") == ";"
    if not is_suspect:
        try:
            return _floats(text.mask(text == ""))
        except pa.ArrowInvalid:
            pass
    text = text.mask(text.str.lower().isin(MISSING), "")
    is_odd = text.str.contains(r"[^-0-9.,]").to_numpy()
    if is_odd.any():
        text[is_odd] = text[is_odd].map({cell: _plain(cell) for cell in text[is_odd].unique()})
    with_point, with_comma = text.str.fullmatch(_WITH_POINT), text.str.fullmatch(_WITH_COMMA)
    refuse_cells(cells, ~(with_point | with_comma | (text == "")), path, "is not a number")
    shows_point, shows_comma = (with_point & ~with_comma).any(), (with_comma & ~with_point).any()
    if shows_point == shows_comma:
        marks = "[.,]" if is_suspect or shows_comma else ","
        refuse_cells(
            cells,
            with_point & with_comma & text.str.contains(marks),
            path,
            "is ambiguous: its mark could be decimal or for thousands. "
            "Drop the thousands separator, or add a zero after the decimals",
        )
    reads_comma = with_comma if shows_comma and not shows_point else with_comma & ~with_point
    plain = text.str.replace(",", "")
    if reads_comma.any():
        plain = plain.mask(reads_comma, text.str.replace(".", "").str.replace(",", "."))
    return _floats(plain.mask(plain == ""))


def _plain(cell: str) -> str:
    """A number in ASCII, without footnotes, an estimate's letter or spaces between thousands."""
    text = without_footnotes(cell)
    if text.lower() in MISSING:
        return ""
    # Only true digits become digits: ² and ½ stay, and are refused.
    text = "".join(str(unicodedata.decimal(sign, sign)) for sign in text).translate(_SIGNS)
    text = re.sub(r"(?i)(?<=\d)\s*(?:[efpr]|est\.?|\((?:[efpr]|est\.?)\))$", "", text)
    text = re.sub(r"^\((.+)\)$", r"-\1", text)
    return re.sub(r"^[-+]?\d+(?:[\s'’٬]\d{2,3})*[\s'’٬]\d{3}\b", _without_gaps, text)


def _without_gaps(digits: re.Match[str]) -> str:
    return re.sub(r"[\s'’٬]", "", digits[0])


def _floats(text: pd.Series) -> np.ndarray:
    return pc.cast(pa.array(text), pa.float64()).to_numpy(zero_copy_only=False)


def to_months(cells: pd.Series, path: Path) -> pd.Series:
    """Monthly dates as periods. Of day-first and month-first, we take the one with no repeats."""
    iso = pd.to_datetime(cells.astype("str"), format="ISO8601", errors="coerce")
    if iso.notna().all():
        return iso.dt.to_period("M")
    refuse_cells(cells, ~cells.astype("str").str.contains(r"\d{4}"), path, "has no four-digit year")
    readings = [
        pd.to_datetime(cells, format="mixed", dayfirst=first, errors="coerce").dt.to_period("M")
        for first in (False, True)
    ]
    months = max(readings, key=lambda reading: reading.nunique())
    refuse_cells(cells, months.isna(), path, "is not a date such as 2024-01-31")
    return months


def refuse_cells(
    cells: pd.Series, is_bad: pd.Series | np.ndarray, path: Path, problem: str
) -> None:
    """Stops at the first bad cell, naming its row, column and text."""
    positions = np.flatnonzero(is_bad)
    if len(positions):
        others = f" {len(positions) - 1:,} more like it." if len(positions) > 1 else ""
        place = cells.index[positions[0]]
        row, column = place if isinstance(place, tuple) else (place, cells.name)
        stop = "" if problem.endswith("?") else "."
        raise InputError(
            f"{path.name}, row {row}, column {column}: "
            f"{str(cells.iloc[positions[0]])[:60]!r} {problem}{stop}{others}"
        )

"""Reads years as people write them, in cells and in headings."""

import re
import unicodedata
from collections.abc import Collection, Iterable
from pathlib import Path

import pandas as pd

from growthcast.errors import InputError
from growthcast.sources.formats.footnotes import without_footnotes
from growthcast.sources.formats.numbers import refuse_cells

_CENTURIES = r"(?:1[89]|2[01])"
_STATUS_WORD = (
    r"(?:est|estimates?d?|proj|projected|projections?|fcst|fc|forecasts?|act|actuals?|outturn|year"
    r"|prel|prelim|preliminary|prov|provisional|rev|revised|budget|budgeted|plan|planned|target"
    r"|approved|draft|expected|outlook|baseline|prog|program|programme|growth"
    r"|pr[eé]v|pr[eé]vision|previs[aã]o|proy|proyecci[oó]n|presupuesto|prognose)\.?"
)
_STATUS = rf"[(\[]?{_STATUS_WORD}(?:[ _]{_STATUS_WORD})?[)\]]?"
# Also as R ("x2024"), Stata ("yr2024", or the year's first day) and DataBank write it.
_YEAR = re.compile(
    rf"(?:{_STATUS}[ _:-]*|(?:x|y|yr|cy|_)? ?)({_CENTURIES}\d\d)(?:[.,]0+|-01-01| \[yr\d{{4}}\])?"
    rf"(?:[ _:-]*(?:{_STATUS}|[(\[]?[abefpr]\.?[)\]]?))?"
)
_SPAN = re.compile(rf"(?<![-/\d])({_CENTURIES}?\d\d) ?(?:[-–/]|to) ?({_CENTURIES}?\d\d)(?![-/\d])")
_FIGURE = r"[-+−(]?\s*\d[\d.,\s]*[%)*efp]?"


def to_years(cells: pd.Series, path: Path) -> pd.Series:
    """A column of `read_table` as four-digit years, none missing."""
    positions, spellings = pd.factorize(cells, use_na_sentinel=False)
    found = pd.Series([_year(str(text)) for text in spellings], dtype="float64")
    years = pd.Series(found.to_numpy()[positions], cells.index, name=cells.name)
    if years.isna().any():
        refuse_cells(cells, years.isna(), path, _problem(str(cells[years.isna()].iloc[0])))
    return years.astype("int32")


def years_in_headings(headings: Iterable[str], path: Path) -> dict[str, int]:
    """The year of each column that has one."""
    years: dict[str, int] = {}
    for heading in headings:
        if year := _year(heading):
            if year in years.values():
                raise InputError(f"{path.name}: 2 columns are headed by {year}. Keep one.")
            years[heading] = year
    return years


def refuse_unread_years(table: pd.DataFrame, years: Collection[str], path: Path) -> None:
    """Stops at a column of figures that may be a year's. An average, as "2026-30", is not."""
    follows_a_year = False
    for heading in table.columns:
        follows_a_year |= heading in years
        if heading in years or not table[heading].astype("str").str.fullmatch(_FIGURE).any():
            continue
        if re.fullmatch(r"column \d+", heading):
            if follows_a_year:
                raise InputError(f"{path.name}: {heading} has figures, but no year of its own.")
        elif _is_fiscal(heading) or (re.search(r"\d\d", heading) and not _span(heading)):
            raise InputError(f"{path.name}: the heading {heading!r} {_problem(heading)}.")


def averages_in_headings(table: pd.DataFrame) -> list[str]:
    """The headings of columns with figures for several years at once, as "2026-30"."""
    spans = (heading for heading in table.columns if _span(heading))
    return [name for name in spans if table[name].astype("str").str.fullmatch(_FIGURE).any()]


def _plain(text: str) -> str:
    return unicodedata.normalize("NFKC", without_footnotes(text)).lower()


def _year(text: str) -> int | None:
    match = _YEAR.fullmatch(re.sub(r"^([12])[ ,.'](\d{3})$", r"\1\2", _plain(text)))
    return int(match[1]) if match else None


def _span(text: str) -> tuple[int, int] | None:
    """The first and last year of "2024/25" or "2026-2030"."""
    if not (match := _SPAN.search(_plain(text))):
        return None
    first = int(match[1]) if len(match[1]) == 4 else 2000 + int(match[1])
    return first, first + (int(match[2]) - first) % 100


def _is_fiscal(text: str) -> bool:
    span = _span(text)
    return span[1] == span[0] + 1 if span else bool(re.search(r"\bfy ?'?\d", _plain(text)))


def _problem(text: str) -> str:
    if not _is_fiscal(text):
        return "is not a year such as 2024"
    first, last = _span(text) or ("the year in which it starts", "the year in which it ends")
    return (
        f"is a fiscal year. Give the year under which the IMF lists it: {first} if it starts by "
        f"April, as India's does, or {last} if it starts in July or later, as in Bangladesh, "
        "Egypt, Ethiopia and Pakistan"
    )

"""The forms that users' tables take: a code or a name or both, a row or a column a year."""

import re
from collections.abc import Mapping, Sequence
from pathlib import Path

import pandas as pd

from growthcast.errors import InputError
from growthcast.sources.formats.checks import warning
from growthcast.sources.formats.names import (
    OwnEconomies,
    described,
    economies_named,
    only_one,
)
from growthcast.sources.formats.numbers import refuse_cells, to_numbers
from growthcast.sources.formats.preview import Preview
from growthcast.sources.formats.tables import read_table, squash
from growthcast.sources.formats.years import (
    averages_in_headings,
    refuse_unread_years,
    to_years,
    years_in_headings,
)

ALL = "all"
COUNTRY_ALIASES = dict.fromkeys(
    [
        *("country_code", "country_name", "economy", "economy_code", "economy_name"),
        *("iso", "iso3", "iso3c", "iso_code", "iso3_code"),
    ],
    "country",
)
# The value 1 does not count as yes, because it may be the end of 7,1.
_YES = ("yes", "y", "true", "x", "confirmed")
_NO = ("", "no", "n", "false")
_REMARKS = r"column \d+|notes?|comments?|remarks?|sources?"


def has_columns(seen: Preview, *names: str, aliases: Mapping[str, str] | None = None) -> bool:
    """Whether some row has each of these headings, or an alias of it."""
    spellings = {squash(alias): name for alias, name in _with_country(aliases).items()}
    wanted = set(map(squash, names))
    headers = ({squash(spellings.get(squash(cell), cell)) for cell in row} for row in seen.rows)
    return any(wanted <= header for header in headers)


def read_own_table(
    path: Path, required: Sequence[str], aliases: Mapping[str, str] | None = None
) -> pd.DataFrame:
    """Like `read_table`, where several columns may name the country, as a code and a name do."""
    return read_table(path, required, _with_country(aliases), repeatable="country")


def to_economies(
    table: pd.DataFrame, path: Path, own: OwnEconomies | None = None, *, allow_all: bool = False
) -> pd.Series:
    """The country_code of each row of `read_own_table`, or `all` where that is allowed."""
    cells = table.filter(regex=r"^country( \d+)?$").astype("str").fillna("")
    rows = pd.Series(list(cells.itertuples(index=False, name=None)), table.index, "object")
    codes = {}
    for row, texts in rows.drop_duplicates().items():
        try:
            codes[texts] = _economy([text for text in texts if text], own, allow_all)
        except InputError as error:
            raise InputError(f"{path.name}, row {row}, column country: {error}") from None
    return pd.Series([codes[texts] for texts in rows], table.index, "str")


def _economy(texts: list[str], own: OwnEconomies | None, allow_all: bool) -> str:
    if not texts:
        raise InputError(f"'' is empty: give an economy{', or all' if allow_all else ''}.")
    meanings = [
        {ALL} if allow_all and text.lower() == ALL else economies_named(text, own) for text in texts
    ]
    for text, codes in zip(texts, meanings, strict=True):
        if not codes:
            only_one(text, codes)
    if shared := set.intersection(*meanings):
        return only_one(texts[0], shared)
    readings = zip(texts, map(sorted, meanings), strict=True)
    said = ", but ".join(f"{text!r} is {described(codes)}" for text, codes in readings)
    raise InputError(f"the code and the name disagree: {said}.")


def to_figures(
    table: pd.DataFrame, columns: Sequence[str], path: Path, in_per_cent: pd.Series | bool = False
) -> pd.Series:
    """The numbers in `columns`, by row and column. Rows `in_per_cent` may show a % sign."""
    cells = {}
    for name in columns:
        if pd.api.types.is_numeric_dtype(table[name]):
            cells[name] = table[name].map("{:.17e}".format).astype("str")
            continue
        _refuse_split_numbers(table, name, path)
        bare = table[name].str.replace(r"\s*(?:[%％]|pp$)", "", n=1, regex=True)
        cells[name] = table[name].mask(pd.Series(in_per_cent, table.index), bare)
    # Parsed together, so that any cell can show which mark is the decimal one.
    stacked = pd.Series(pd.DataFrame(cells).stack(), dtype="str")
    stacked.attrs = table.attrs
    return to_numbers(stacked, path)


def to_column_of_figures(
    table: pd.DataFrame, column: str, path: Path, *, in_per_cent: bool = False
) -> pd.Series:
    return to_figures(table, [column], path, in_per_cent).droplevel(1)


def to_yearly_figures(
    table: pd.DataFrame, column: str, path: Path, in_per_cent: pd.Series | bool = False
) -> pd.DataFrame:
    """`year` and `column` for each figure, from those two columns or from a column a year.

    The index is the row's number in the file. Empty cells, as in a template, are left out.
    """
    if "year" in table and column in table:
        if years := years_in_headings(table.columns, path):
            raise InputError(
                f"{path.name}: it has the columns year and {column}, and also a column headed "
                f"{next(iter(years))!r}. Give the figures in one of the two forms."
            )
        figures = to_figures(table, [column], path, in_per_cent).droplevel(1)
        return pd.DataFrame({"year": to_years(table["year"], path), column: figures}).dropna()
    years = years_in_headings(table.columns, path)
    if not years:
        refuse_unread_years(table, years, path)
        missing = " or ".join(name for name in ("year", column) if name not in table)
        raise InputError(
            f"{path.name}: no column named {missing}. "
            f"The table needs the columns year and {column}, or a column a year."
        )
    figures = to_figures(table, list(years), path, in_per_cent).dropna()
    refuse_unread_years(table, years, path)
    return pd.DataFrame(
        {"year": figures.index.get_level_values(1).map(years), column: figures.to_numpy()},
        index=figures.index.get_level_values(0),
    ).astype({"year": "int32"})


def warnings_on_averages(table: pd.DataFrame) -> list[dict]:
    """No year is read from an average, so the build's summary names each."""
    names = ", ".join(map(repr, averages_in_headings(table)))
    rule, found = "has a column for each year", f"{names} for several years, which is left out"
    return [warning("year", rule, found, len(table))] if names else []


def to_confirmed(table: pd.DataFrame, path: Path) -> pd.Series:
    """The optional column by which a user vouches for a figure that looks like a slip."""
    cells = table.get("confirmed", pd.Series("", table.index)).astype("str").fillna("")
    refuse_cells(cells, ~cells.str.lower().isin([*_YES, *_NO]), path, "is neither yes nor no")
    return cells.str.lower().isin(_YES)


def refuse_contradictions(figures: pd.DataFrame, key: list[str], column: str) -> None:
    """Two files may repeat a figure, but not contradict it."""
    distinct = figures.drop_duplicates([*key, column])
    for labels, rivals in distinct[distinct.duplicated(key, keep=False)].groupby(key):
        raise InputError(
            f"{' and '.join(rivals['file'])} give different figures for "
            f"{' '.join(map(str, labels))}. Keep one."
        )


def place(row: Mapping) -> str:
    return f"{row['file']}, row {row['file_row']}"


def _refuse_split_numbers(table: pd.DataFrame, column: str, path: Path) -> None:
    """In a comma-separated file, 7,1 is two cells, and the 1 would land in the next column."""
    position = list(table.columns).index(column) + 1
    if table.attrs.get("separator") != "," or position == len(table.columns):
        return
    beside = table.iloc[:, position]
    looks_split = table[column].str.fullmatch(r"[-+−]?\d+") & beside.str.fullmatch(r"\d+%?")
    if not re.fullmatch(_REMARKS, str(beside.name)):
        looks_split &= table.index.isin(table.attrs["overlong_rows"])
    problem = "is followed by a cell of digits, so it may be a number split at its comma"
    refuse_cells(table[column], looks_split, path, f"{problem}. Write it with a decimal point")


def _with_country(aliases: Mapping[str, str] | None) -> dict[str, str]:
    return COUNTRY_ALIASES | dict(aliases or {})

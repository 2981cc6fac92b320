"""Shapes that several publishers share."""

import re
from collections.abc import Iterable, Sequence
from pathlib import Path

import numpy as np
import pandas as pd

from growthcast.errors import InputError
from growthcast.sources.codes import to_iso3
from growthcast.sources.files import damaged
from growthcast.sources.numbers import to_numbers

INDICATOR_COLUMNS = {
    "release": "category",
    "indicator": "category",
    "country_code": "category",
    "year": "int32",
    "value": "float64",
}
INDICATOR_KEY = ("release", "indicator", "country_code", "year")
# A month or a quarter of the year.
PERIOD_COLUMNS = {**INDICATOR_COLUMNS, "period": "int32"}
PERIOD_KEY = (*INDICATOR_KEY, "period")


def coded(codes: pd.Series) -> dict[str, pd.Series]:
    """The two columns from which the door keeps economies and lists the other codes."""
    codes = codes.astype("category")
    return {"publisher_code": codes, "country_code": to_iso3(codes).astype("category")}


def stack_columns(
    table: pd.DataFrame, labels: pd.DataFrame, columns: Sequence[str], path: Path
) -> pd.DataFrame:
    """One row per filled cell of `columns`: its row's `labels`, its `heading` and its `value`."""
    cells = [table[name] for name in columns]
    if not all(map(pd.api.types.is_numeric_dtype, cells)):
        cells = [column.astype("str").fillna("") for column in cells]
    filled = [np.flatnonzero(column != "").astype("int32") for column in cells]
    rows = np.concatenate(filled)
    headings = np.repeat(np.arange(len(columns), dtype="int16"), list(map(len, filled)))
    # Parsed as one column, so that the whole table shows which mark is the decimal one.
    stacked = pd.concat(
        [pd.Series(column.array.take(at)) for column, at in zip(cells, filled, strict=True)],
        ignore_index=True,
    )
    stacked.index = pd.MultiIndex([table.index, columns], [rows, headings], verify_integrity=False)
    stacked.attrs = table.attrs
    values = to_numbers(stacked, path).to_numpy()
    known = ~np.isnan(values)
    return labels.iloc[rows[known]].assign(
        heading=pd.Categorical.from_codes(headings[known], pd.Index(columns)), value=values[known]
    )


def stack_years(table: pd.DataFrame, labels: pd.DataFrame, path: Path) -> pd.DataFrame:
    """A table with a column a year, as one row per `year` and `value`."""
    years = year_columns(table.columns)
    if not years:
        raise InputError(f"{path.name}: no column is headed by a year, such as 2024.")
    stacked = stack_columns(table, labels, list(years), path)
    positions = stacked.pop("heading").cat.codes
    return stacked.assign(year=np.array(list(years.values()), dtype="int32")[positions])


def year_columns(headings: Iterable[str]) -> dict[str, int]:
    """Years as publishers, R ("x1990"), Stata ("yr1990") and DataBank ("1990 [yr1990]") put it."""
    pattern = re.compile(r"(?:x|y|yr|_)?((?:19|20)\d\d)(?:[.,]0+| \[yr\d{4}\])?")
    return {name: int(match[1]) for name in headings if (match := pattern.fullmatch(name))}


def by_month(months: pd.Series) -> dict[str, pd.Series]:
    return {"year": months.dt.year, "period": months.dt.month}


def dated_by_last_period(frame: pd.DataFrame, letter: str = "-") -> pd.DataFrame:
    """For files that don't name their release: "2023-12" or "2025Q2", their last observation."""
    year, period = divmod((100 * frame["year"] + frame["period"]).max() if len(frame) else 0, 100)
    return frame.assign(release=f"{year}{letter}{period:0{2 if letter == '-' else 1}d}")


def refuse_lost_ending(codes: pd.Series, path: Path) -> None:
    """Publishers sort by economy, so a world table with no late letters was cut between rows."""
    present = set(codes.dropna().unique())
    if {"AGO", "ALB", "ARG", "BRA", "CAN"} <= present and not present & {"VNM", "ZMB", "ZWE"}:
        raise damaged(path, f"its economies stop at {codes.dropna().iloc[-1]}")

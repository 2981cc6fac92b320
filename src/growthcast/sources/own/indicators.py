"""The layout that own figures and adjustments share: an economy, an indicator, a year, a value."""

import difflib
from collections.abc import Collection
from pathlib import Path

import pandas as pd

from growthcast.sources.formats.checks import Check, between
from growthcast.sources.formats.names import OwnEconomies
from growthcast.sources.formats.numbers import refuse_cells
from growthcast.sources.formats.preview import Preview
from growthcast.sources.formats.tables import squash
from growthcast.sources.own import forms

LABELS = ["country", "indicator"]
REQUIRED = [*LABELS, "year", "value"]
KEY = ("country_code", "indicator", "year")
COLUMNS = {
    **dict.fromkeys(["release", "country_code", "indicator"], "str"),
    **{"year": "int32", "value": "float64", "is_confirmed": "bool", "file_row": "int32"},
}
Ranges = dict[str, tuple[float, float, str]]
# Wide enough for wars and oil booms. A share's floor catches a fraction given for a percentage.
OWN_FIGURES: Ranges = {
    "real_gdp_growth_pct": (-90, 200, "per cent"),
    "population_growth_pct": (-50, 50, "per cent"),
    "employment_growth_pct": (-50, 50, "per cent"),
    "population_millions": (0.001, 3000, "millions"),
    "employment_millions": (0.0001, 2000, "millions"),
    "capital_stock_musd": (1, 1e10, "millions of US$"),
    "human_capital_index": (1, 6, "the Penn World Table's index"),
    "depreciation_pct": (0.5, 30, "per cent"),
    "labour_share_pct": (5, 100, "per cent"),
    "investment_share_pct": (1, 100, "per cent"),
    "capital_output_ratio": (0.1, 50, "a ratio"),
    "consumption_output_ratio": (0.05, 5, "a ratio"),
}
ADJUSTMENTS: Ranges = {
    "growth_change_pp": (-50, 100, "percentage points"),
    "real_gdp_growth_pct": OWN_FIGURES["real_gdp_growth_pct"],
    "deflator_growth_pct": (-90, 100_000, "per cent"),
    "lcu_per_usd": (1e-9, 1e12, "local currency per US$"),
}


def has_layout(seen: Preview) -> bool:
    """A file of forecasts may name its indicator too."""
    return forms.has_columns(seen, *LABELS) and not forms.has_columns(seen, "forecaster", *LABELS)


def mentions(seen: Preview, indicators: Collection[str]) -> bool:
    spellings = set(map(_spelled, indicators))
    return any(_spelled(cell) in spellings for row in seen.rows for cell in row)


def known(cells: pd.Series, indicators: Collection[str]) -> pd.Series:
    """Each cell as one of `indicators`, whatever its case or spacing; missing if it is none."""
    return cells.astype("str").map(_spelled).map({_spelled(name): name for name in indicators})


def to_figures(
    table: pd.DataFrame, indicators: Ranges, path: Path, own: OwnEconomies | None
) -> pd.DataFrame:
    """One row per figure, with COLUMNS. The index is the row's number in the file."""
    cells = table["indicator"].astype("str")
    names = known(cells, indicators).astype("str")
    if names.isna().any():
        hint = _hint(cells[names.isna()].iloc[0][:60], indicators)
        refuse_cells(cells, names.isna(), path, f"is not an indicator of this file. {hint}")
    labels = pd.DataFrame(
        {
            "release": "own",
            "country_code": forms.to_economies(table, path, own),
            "indicator": names,
            "is_confirmed": forms.to_confirmed(table, path),
            "file_row": table.index,
        }
    )
    in_per_cent = names.str.endswith(("_pct", "_pp"))
    return forms.to_yearly_figures(table, "value", path, in_per_cent).join(labels)


def range_checks(indicators: Ranges) -> list[Check]:
    return [between("value", *limits, name) for name, limits in indicators.items()]


def _hint(text: str, indicators: Ranges) -> str:
    for file, theirs in (("own_figures.csv", OWN_FIGURES), ("adjustments.csv", ADJUSTMENTS)):
        if _spelled(text) in map(_spelled, theirs):
            return f"It belongs in {file}"
    by_spelling = {_spelled(name): name for name in indicators}
    close = difflib.get_close_matches(_spelled(text), by_spelling, n=2)
    guesses = " or ".join(by_spelling[spelling] for spelling in close)
    return f"Did you mean {guesses}?" if guesses else f"Use one of {', '.join(indicators)}"


def _spelled(text: str) -> str:
    return squash(text).replace("labor", "labour")

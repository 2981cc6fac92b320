"""PatternSync's search: the past windows that most resemble an economy's latest years.

`indicators` has a row per economy and year, with the six series and is_outlier. `searches` has a
row per economy and origin_year. `known_growth` has log_growth for the years of each search's own
window, as it was known at that origin; without it, the indicators' growth serves.
"""

import math
from collections.abc import Callable, Mapping
from dataclasses import dataclass
from typing import NamedTuple

import numpy as np
import pandas as pd

from growthcast.methods.analogues.dtw import Windows, nearest_windows
from growthcast.methods.parallel import map_on_cores

SERIES = (
    "gdp_per_capita_usd",
    "capital_output_ratio",
    "consumption_output_ratio",
    "output_per_worker_usd",
    "real_gdp_growth_pct",
    "population_growth_pct",
)
GROWTH = SERIES.index("real_gdp_growth_pct")
# A candidate ends this long before the origin, so that something is known of what followed.
CANDIDATE_LAG_YEARS = 5
SEARCH_KEY = {"country_code": "string", "origin_year": "int32"}
ANALOGUE_COLUMNS = {
    "analogue_rank": "int32",
    "analogue_country_code": "string",
    "analogue_end_year": "int32",
    "dtw_distance": "float64",
    "base_growth_pct": "float64",
    "candidate_count": "int32",
}

# Part of a result, by column. The column `search` is the position of each row's search.
Columns = dict[str, np.ndarray]


class Rules(NamedTuple):
    """How long a window is, what per cent of the candidates to keep, and a series to ignore."""

    window_years: int
    top_pct: float
    dropped_series: str | None = None


@dataclass(frozen=True)
class Panel:
    """Every economy's years, end to end. A window is named by the row of its last year."""

    codes: pd.Index
    economies: np.ndarray  # Each row's position in `codes`.
    years: np.ndarray
    values: np.ndarray
    is_complete: np.ndarray
    is_outlier: np.ndarray

    @classmethod
    def from_frame(cls, indicators: pd.DataFrame) -> "Panel":
        indicators = indicators.sort_values(["country_code", "year"])
        economies, codes = pd.factorize(indicators["country_code"])
        values = indicators[list(SERIES)].to_numpy(float, na_value=np.nan)
        years, is_outlier = (
            indicators["year"].to_numpy(np.int32),
            indicators["is_outlier"].to_numpy(bool),
        )
        return cls(
            pd.Index(codes), economies, years, values, np.isfinite(values).all(axis=1), is_outlier
        )

    def shifted(self, column: np.ndarray, offsets: np.ndarray) -> np.ndarray:
        """Offsets by rows: the same economy's figure so many years later, or NaN."""
        reach = np.abs(offsets).max()
        cells = self.years - self.years.min(initial=9999) + reach
        grid = np.full((len(self.codes), cells.max(initial=0) + reach + 1), np.nan)
        grid[self.economies, cells] = column
        return grid[self.economies, cells + offsets[:, None]]

    def window_ends(self, is_usable: np.ndarray, window_years: int) -> np.ndarray:
        """Whether each row ends an unbroken run of that many usable years."""
        return (self.shifted(is_usable, np.arange(1 - window_years, 1)) == 1).all(axis=0)

    def base_growth_pct(self, window_years: int) -> np.ndarray:
        """Compound average growth over the window that each row ends."""
        return compound_average(
            self.shifted(self.values[:, GROWTH], np.arange(1 - window_years, 1))
        )


class Cohorts(NamedTuple):
    """The analogues of several searches from one origin."""

    origin_year: int
    candidate_count: int
    searches: np.ndarray  # Their positions.
    own_growth_pct: np.ndarray  # Each one's compound average growth in its own window.
    rows: np.ndarray  # Searches by analogues: each window's last row in the panel, rising.
    distances: np.ndarray


def compound_average(growth_pct: np.ndarray) -> np.ndarray:
    """Of the yearly rates along the first axis."""
    return 100 * np.expm1(np.log1p(growth_pct / 100).mean(axis=0))


def list_analogues(
    indicators: pd.DataFrame,
    searches: pd.DataFrame,
    rules: Rules,
    known_growth: pd.DataFrame | None = None,
) -> pd.DataFrame:
    """One row per search and analogue, closest first. Ties go by code, then year."""
    panel = Panel.from_frame(indicators)
    base_growth = panel.base_growth_pct(rules.window_years)

    def describe(cohorts: Cohorts) -> list[Columns]:
        order = cohorts.distances.argsort(axis=1, kind="stable")
        rows = np.take_along_axis(cohorts.rows, order, axis=1).ravel()
        count, keep = order.shape
        analogues = {
            "search": cohorts.searches.repeat(keep),
            "analogue_rank": np.tile(np.arange(1, keep + 1), count),
            "analogue_country_code": panel.codes.to_numpy()[panel.economies[rows]],
            "analogue_end_year": panel.years[rows],
            "dtw_distance": np.sort(cohorts.distances, axis=1).ravel(),
            "base_growth_pct": base_growth[rows],
            "candidate_count": np.full(len(rows), cohorts.candidate_count),
        }
        return [analogues]

    parts = run_searches(panel, searches, rules, known_growth, describe)
    return as_table(parts, searches, ANALOGUE_COLUMNS)


def run_searches(
    panel: Panel,
    searches: pd.DataFrame,
    rules: Rules,
    known_growth: pd.DataFrame | None,
    describe: Callable[[Cohorts], list[Columns]],
) -> list[Columns]:
    """Find each origin's analogues, and keep only what `describe` makes of them.

    A search is left out if its own window lacks a series, or if there is no candidate yet.
    """
    length = rules.window_years
    own_windows = _own_windows(panel, searches, length, known_growth)
    has_window = np.isfinite(own_windows).all(axis=(1, 2))
    origin_years = searches["origin_year"].to_numpy()
    is_candidate = panel.window_ends(panel.is_complete & ~panel.is_outlier, length)
    # A series with no weight adds nothing to a distance, and the candidates stay the same.
    weights = np.array([name != rules.dropped_series for name in SERIES])

    def search(origin: int) -> list[Columns]:
        is_old_enough = panel.years <= origin - CANDIDATE_LAG_YEARS
        ends = np.flatnonzero(is_candidate & is_old_enough)
        if not len(ends):
            return []
        # Outliers count in the z-scores, though they cannot be candidates.
        known = panel.values[panel.is_complete & (panel.years <= origin)]
        mean, spread = known.mean(axis=0), known.std(axis=0)
        scale = weights / np.where(spread > 0, spread, 1)

        wanted = np.flatnonzero(has_window & (origin_years == origin))
        own_points = (own_windows[wanted].reshape(-1, len(SERIES)) - mean) * scale
        rows = np.flatnonzero(panel.is_complete & is_old_enough)
        nearest = nearest_windows(
            Windows(own_points, np.arange(0, len(own_points), length)),
            Windows((panel.values[rows] - mean) * scale, np.searchsorted(rows, ends) - length + 1),
            length,
            keep=max(math.ceil(round(len(ends) * rules.top_pct / 100, 9)), 1),
        )
        own_growth = compound_average(own_windows[wanted, :, GROWTH].T)
        last_rows = rows[length - 1 :].astype(np.int32).take(nearest.starts)
        return describe(
            Cohorts(origin, len(ends), wanted, own_growth, last_rows, nearest.distances)
        )

    origins = np.unique(origin_years[has_window]).tolist()
    return [part for parts in map_on_cores(search, origins) for part in parts]


def as_table(
    parts: list[Columns], searches: pd.DataFrame, columns: Mapping[str, str]
) -> pd.DataFrame:
    """The parts end to end, each row beside its search's economy and origin."""
    joined = {
        name: np.concatenate([part[name] for part in parts] or [np.empty(0, int)])
        for name in ("search", *columns)
    }
    keys = searches[list(SEARCH_KEY)].take(joined.pop("search")).reset_index(drop=True)
    return keys.assign(**joined).astype({**SEARCH_KEY, **columns})


def _own_windows(
    panel: Panel, searches: pd.DataFrame, length: int, known_growth: pd.DataFrame | None
) -> np.ndarray:
    """Searches by years by series: the window that ends at the origin, NaN where it has a gap."""
    years = searches[list(SEARCH_KEY)].take(np.arange(len(searches)).repeat(length))
    years["year"] = years["origin_year"] + np.tile(np.arange(1 - length, 1), len(searches))
    rows = pd.MultiIndex.from_arrays([panel.economies, panel.years]).get_indexer(
        pd.MultiIndex.from_arrays(
            [panel.codes.get_indexer(pd.Index(years["country_code"])), years["year"]]
        )
    )
    values = np.full((len(rows), len(SERIES)), np.nan)
    values[rows >= 0] = panel.values[rows[rows >= 0]]
    if known_growth is not None:
        log_growth = years.merge(known_growth, how="left", on=list(years))["log_growth"]
        values[:, GROWTH] = 100 * np.expm1(log_growth.to_numpy(float, na_value=np.nan) / 100)
    return values.reshape(len(searches), length, len(SERIES))

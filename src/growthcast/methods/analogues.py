"""PatternSync's search: the past windows that most resemble an economy's latest years."""

import math
from collections.abc import Iterator
from dataclasses import dataclass

import numpy as np
import pandas as pd

from growthcast.methods.dtw import nearest_windows

SERIES = (
    "gdp_per_capita_usd",
    "capital_output_ratio",
    "consumption_output_ratio",
    "output_per_worker_usd",
    "real_gdp_growth_pct",
    "population_growth_pct",
)
# A candidate ends this long before the origin, so that something is known of what followed.
CANDIDATE_LAG_YEARS = 5
SEARCH_KEY = ["basis", "dropped_series", "country_code", "origin_year"]


@dataclass(frozen=True)
class Panel:
    """Every economy's years, end to end. A window is named by the row of its last year."""

    codes: np.ndarray
    years: np.ndarray
    values: np.ndarray
    growth_pct: np.ndarray
    base_growth_pct: np.ndarray  # Compound average over the window; NaN where there is no window.

    @classmethod
    def from_frame(cls, indicators: pd.DataFrame, window_years: int) -> "Panel":
        indicators = indicators.sort_values(["country_code", "year"])
        values = indicators[list(SERIES)].to_numpy(float, na_value=np.nan)
        growth = values[:, SERIES.index("real_gdp_growth_pct")]
        codes, years = indicators["country_code"].to_numpy(), indicators["year"].to_numpy(np.int32)
        log_growth = np.where(np.isfinite(values).all(axis=1), np.log1p(growth / 100), np.nan)
        window = _rows_at(codes, years, np.arange(1 - window_years, 1), log_growth)
        return cls(codes, years, values, growth, 100 * np.expm1(window.mean(axis=1)))

    def growth_after(self, horizons: int) -> np.ndarray:
        """Growth 1, 2, ... years after each row."""
        return _rows_at(self.codes, self.years, np.arange(1, horizons + 1), self.growth_pct)


@dataclass(frozen=True)
class Cohorts:
    """The analogues of every economy searched for at one origin: a row each, closest first."""

    searches: pd.DataFrame
    origin_year: int
    own_rows: np.ndarray
    rows: np.ndarray
    distances: np.ndarray
    candidate_count: int


def find_cohorts(
    panel: Panel, searches: pd.DataFrame, window_years: int, top_pct: float
) -> Iterator[Cohorts]:
    """Run the searches, an origin at a time. An economy without a whole window is left out."""
    is_complete = np.isfinite(panel.values).all(axis=1)
    ends_window = np.isfinite(panel.base_growth_pct)
    wanted = pd.MultiIndex.from_frame(searches[["country_code", "origin_year"]])
    own_rows = pd.MultiIndex.from_arrays([panel.codes, panel.years]).get_indexer(wanted)
    searches = searches.assign(own_row=own_rows)[(own_rows >= 0) & ends_window[own_rows]]
    for _, batch in searches.groupby(["dropped_series", "origin_year"]):
        origin, dropped = int(batch["origin_year"].iloc[0]), batch["dropped_series"].iloc[0]
        known = np.flatnonzero(is_complete & (panel.years <= origin))
        ends = np.flatnonzero(ends_window & (panel.years <= origin - CANDIDATE_LAG_YEARS))
        if not len(ends):
            continue
        points = _z_scores(panel.values[known])
        # A constant series adds nothing to a distance, and the candidates stay the same.
        points[:, [name == dropped for name in SERIES]] = 0
        own = batch["own_row"].to_numpy()
        reach = window_years - 1
        nearest = nearest_windows(
            points,
            np.searchsorted(known, own) - reach,
            np.searchsorted(known, ends) - reach,
            window_years,
            keep=max(math.ceil(round(len(ends) * top_pct / 100, 9)), 1),
        )
        rows = known[nearest.starts + reach]
        yield Cohorts(batch, origin, own, rows, nearest.distances, len(ends))


def each_cohort(
    indicators: pd.DataFrame, searches: pd.DataFrame, window_years: int, top_pct: float
) -> Iterator[tuple[Panel, Iterator[Cohorts]]]:
    """Each basis is a panel of its own."""
    for basis, rows in indicators.groupby("basis"):
        panel = Panel.from_frame(rows, window_years)
        wanted = searches[searches["basis"] == basis]
        yield panel, find_cohorts(panel, wanted, window_years, top_pct)


def list_analogues(
    indicators: pd.DataFrame, searches: pd.DataFrame, window_years: int, top_pct: float
) -> pd.DataFrame:
    """One row per search and analogue."""
    columns = {
        "analogue_rank": "int32",
        "analogue_country_code": "string",
        "analogue_end_year": "int32",
        "dtw_distance": "float64",
        "base_growth_pct": "float64",
        "candidate_count": "int32",
    }
    parts = []
    for panel, batches in each_cohort(indicators, searches, window_years, top_pct):
        for cohorts in batches:
            economies, keep = cohorts.rows.shape
            rows = cohorts.rows.ravel()
            values = (
                np.tile(np.arange(1, keep + 1), economies),
                panel.codes[rows],
                panel.years[rows],
                cohorts.distances.ravel(),
                panel.base_growth_pct[rows],
                np.full(len(rows), cohorts.candidate_count),
            )
            parts.append((cohorts.searches.index.repeat(keep), values))
    return stack(searches, parts, columns)


def stack(
    searches: pd.DataFrame,
    parts: list[tuple[pd.Index, tuple[np.ndarray, ...]]],
    columns: dict[str, str],
) -> pd.DataFrame:
    """Put each part's values beside the keys of its searches; typed even when there are none."""
    labels = [label for label, _ in parts] or [searches.index[:0]]
    frame = searches[SEARCH_KEY].loc[np.concatenate(labels)].reset_index(drop=True)
    for position, name in enumerate(columns):
        frame[name] = np.concatenate([values[position] for _, values in parts] or [[]])
    return frame.astype(dict.fromkeys(SEARCH_KEY[:-1], "string") | columns)


def _z_scores(values: np.ndarray) -> np.ndarray:
    spread = values.std(axis=0)
    return (values - values.mean(axis=0)) / np.where(spread > 0, spread, 1)


def _rows_at(
    codes: np.ndarray, years: np.ndarray, offsets: np.ndarray, values: np.ndarray
) -> np.ndarray:
    """Each row's economy's value so many years away, or NaN."""
    economy = pd.factorize(codes)[0]
    column = years - years.min() + np.abs(offsets).max()
    grid = np.full((economy.max() + 1, column.max() + np.abs(offsets).max() + 1), np.nan)
    grid[economy, column] = values
    return grid[economy[:, None], column[:, None] + offsets]

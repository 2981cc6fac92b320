"""Quantiles and means of what followed each search's analogues."""

from functools import cached_property
from typing import NamedTuple

import numpy as np
from numba import njit

MIN_ANALOGUES = 20


class Ranked(NamedTuple):
    """A figure that followed each row of the panel, as ranks, which are small and never tie."""

    ranks: np.ndarray  # Rows by horizons.
    levels: np.ndarray  # Horizons by ranks. The last rank stands for unknown, and its level is NaN.

    @classmethod
    def of(cls, figures: np.ndarray) -> "Ranked":
        """`figures` are horizons by rows, and NaN where unknown."""
        unknown = figures.shape[1]
        # NaN would take argsort off its quick path.
        order = np.nan_to_num(figures, nan=np.inf).argsort()
        ranks = np.empty(figures.shape, np.int32)
        np.put_along_axis(ranks, order, np.arange(unknown), axis=1)
        ranks[np.isnan(figures)] = unknown
        levels = np.pad(
            np.take_along_axis(figures, order, axis=1), [(0, 0), (0, 1)], constant_values=np.nan
        )
        return cls(ranks.T.copy(), levels)

    @property
    def unknown(self) -> int:
        return len(self.ranks)

    def known_after(self, years_passed: np.ndarray, horizons: int) -> "Ranked":
        """The first horizons, kept where they are known after the given years have passed."""
        is_known = np.arange(horizons, dtype=np.int32) < years_passed[:, None]
        return self._replace(ranks=np.where(is_known, self.ranks[:, :horizons], self.unknown))


class Sample:
    """One figure of some searches' analogues. Arrays are horizons by searches (by analogues)."""

    def __init__(self, figure: Ranked, rows: np.ndarray) -> None:
        self.figure, self.rows = figure, rows

    @cached_property
    def values(self) -> np.ndarray:
        ranks = self.figure.ranks[self.rows].transpose(2, 0, 1)
        return self.figure.levels[np.arange(len(ranks))[:, None, None], ranks]

    @cached_property
    def is_known(self) -> np.ndarray:
        return ~np.isnan(self.values)

    @cached_property
    def count(self) -> np.ndarray:
        return self.is_known.sum(axis=2)

    def quantile(self, share: float | np.ndarray) -> np.ndarray:
        """By linear interpolation."""
        (searches, analogues), horizons = self.rows.shape, self.figure.ranks.shape[1]
        quantiles = np.full((horizons, searches), np.nan)
        room = np.empty((horizons, analogues), np.int32)
        _find_quantiles(self.figure, self.rows, np.full(searches, share), room, quantiles)
        return quantiles

    def mean(self, weights: float | np.ndarray = 1.0) -> np.ndarray:
        """`weights` are searches by analogues."""
        total_weight = (self.is_known * weights).sum(axis=2)
        total_weight[self.count < MIN_ANALOGUES] = np.nan
        return np.nansum(self.values * weights, axis=2) / total_weight


@njit(nogil=True, cache=True)
def _find_quantiles(
    figure: Ranked, rows: np.ndarray, shares: np.ndarray, ranks: np.ndarray, quantiles: np.ndarray
) -> None:
    """Counting vectorises, so halving the range of ranks finds a quantile sooner than a sort.

    `ranks` is room for one search's, as horizons by analogues.
    """
    unknown = np.int32(len(figure.ranks))
    for search in range(len(rows)):
        for analogue in range(rows.shape[1]):
            row = np.uint64(rows[search, analogue])
            for horizon in range(len(ranks)):
                ranks[horizon, analogue] = figure.ranks[row, horizon]
        for horizon in range(len(ranks)):
            count = _count_below(ranks[horizon], unknown)
            if count >= MIN_ANALOGUES:
                position = shares[search] * (count - 1)
                lower, upper = _neighbours(ranks[horizon], int(position), unknown)
                below, above = figure.levels[horizon, lower], figure.levels[horizon, upper]
                step = (above - below) * (position % 1) if position % 1 else 0.0
                quantiles[horizon, search] = below + step


@njit(nogil=True, cache=True)
def _neighbours(ranks: np.ndarray, place: int, unknown: np.int32) -> tuple[np.int32, np.int32]:
    """The rank that sorting would put at `place`, and the next. No two known ranks are equal."""
    low, cut, high = np.int32(0), unknown, np.int32(unknown + 1)
    while high - low > 1:
        cut = np.int32((low + high) // 2)
        count = _count_below(ranks, cut)
        if count == place + 1:
            break
        low, high = (cut, high) if count <= place else (low, cut)
    lower, upper = np.int32(0), unknown
    for n in range(len(ranks)):
        lower = max(lower, ranks[n] if ranks[n] < cut else np.int32(0))
        upper = min(upper, unknown if ranks[n] < cut else ranks[n])
    return lower, upper


@njit(nogil=True, cache=True)
def _count_below(ranks: np.ndarray, cut: np.int32) -> np.int32:
    count = np.int32(0)
    for n in range(len(ranks)):
        # Without the casts, counts would widen to 64 bits.
        count = np.int32(count + np.int32(ranks[n] < cut))
    return count

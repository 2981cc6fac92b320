"""Exact nearest windows under dynamic time warping.

A first pass measures every candidate in 16-bit ticks, with each year's cost rounded down. That is
a lower bound, and so tight that it rules out nearly all but the windows to keep. A second pass
measures the rest in double precision. Both passes share one recursion, `_warp`.

The kernels vectorise across candidates. Their indices are unsigned, which spares Numba's check for
negative ones. Series and paths are tuples, whose length is known when compiling, so that the short
loops unroll. There is no fastmath: equal windows must get equal distances on any processor.
"""

import math
from typing import Any, NamedTuple

import numpy as np
from numba import njit
from numba.extending import register_jitable
from numpy import uint16, uint64

from growthcast.methods.parallel import map_on_cores

# Queries times candidates that a thread holds at once.
PAIRS_PER_TASK = 1_000_000
# Candidates measured at once: few enough for their costs to stay in the processor's cache.
TILE = 480
LONGEST_WINDOW = 32
# Candidates passed over at once when none of them is near.
BLOCK = 32
BARRED = 0xFFFF  # The ticks of a row that starts no candidate.

kernel = njit(nogil=True, cache=True, error_model="numpy")
step = register_jitable(error_model="numpy", forceinline=True)


class Windows(NamedTuple):
    """`points` has a row per year and a column per series; a window is named by its first row."""

    points: np.ndarray
    starts: np.ndarray


class Nearest(NamedTuple):
    """One row per query: the starts of its nearest candidates, rising, and their distances."""

    starts: np.ndarray
    distances: np.ndarray


class _Queries(NamedTuple):
    """Windows as the kernels take them."""

    series: tuple[np.ndarray, ...]
    starts: np.ndarray
    zeros: tuple[float, ...]  # One for each year of a window, of the type that costs are added in.

    @classmethod
    def of(cls, points: np.ndarray, starts: np.ndarray, zeros: tuple[float, ...]) -> "_Queries":
        first, end = starts.min(), starts.max() + len(zeros)
        return cls(tuple(points[first:end].T.copy()), (starts - first).astype(uint64), zeros)


class _Listed(NamedTuple):
    """The candidates that the first pass leaves: the first counts[query] of starts[query]."""

    starts: np.ndarray
    counts: np.ndarray


class _Room(NamedTuple):
    """Where the second pass works on a tile of listed windows."""

    rows: np.ndarray  # The rows of their years,
    places: np.ndarray  # and where among these each window begins.
    series: np.ndarray
    costs: np.ndarray
    totals: np.ndarray

    @classmethod
    def of(cls, series_count: int, length: int) -> "_Room":
        size = length * TILE + LONGEST_WINDOW
        return cls(
            np.empty(size, uint64),
            np.empty(TILE, uint64),
            _aligned((series_count, size), np.float64),
            _aligned((length, size), np.float64),
            _aligned((size,), np.float64),
        )


def nearest_windows(queries: Windows, candidates: Windows, length: int, keep: int) -> Nearest:
    """Find the `keep` candidates closest to each of some queries; a tie goes to the earlier one.

    A window is `length` consecutive rows. Two years cost their Euclidean distance, and two windows
    the sum along the cheapest path that aligns them, which is unconstrained.
    """
    _check(queries, length)
    _check(candidates, length)
    own_points, points = (
        np.ascontiguousarray(side.points, float) for side in (queries, candidates)
    )
    barred = np.full(math.ceil(len(points) / TILE) * TILE, BARRED, uint16)
    barred[candidates.starts] = 0
    if not 1 <= keep <= (available := np.count_nonzero(barred == 0)):
        raise ValueError(f"Cannot keep {keep} of {available} candidates.")

    own_in_ticks, in_ticks = np.split(
        _in_ticks(np.vstack([own_points, points]), length), [len(own_points)]
    )
    series_in_ticks = _aligned((points.shape[1], len(barred) + LONGEST_WINDOW), np.float32)
    series_in_ticks[:, : len(points)], series_in_ticks[:, len(points) :] = in_ticks.T, 0

    shape = len(queries.starts), keep
    nearest = Nearest(np.empty(shape, np.int32), np.empty(shape))

    def search(task: slice) -> None:
        rough = _Queries.of(own_in_ticks, queries.starts[task], tuple(np.zeros(length, uint16)))
        listed = _screen(rough, series_in_ticks, barred, keep)
        exact = _Queries.of(own_points, queries.starts[task], (0.0,) * length)
        distances = np.full((len(listed.counts), listed.counts.max()), np.inf)
        _measure_listed(exact, points, listed, _Room.of(points.shape[1], length), distances)
        limits = np.partition(distances, keep - 1, axis=1)[:, keep - 1]
        _keep_within(listed, distances, limits, Nearest(*(part[task] for part in nearest)))

    size = math.ceil(PAIRS_PER_TASK / len(barred))
    map_on_cores(search, [slice(first, first + size) for first in range(0, shape[0], size)])
    return nearest


def _check(windows: Windows, length: int) -> None:
    """The kernels check no index, so nothing may reach them that lies outside."""
    size = len(windows.points)
    if not 1 <= length <= LONGEST_WINDOW:
        raise ValueError(f"A window must have 1 to {LONGEST_WINDOW} rows.")
    if ((windows.starts < 0) | (windows.starts > size - length)).any():
        raise ValueError(f"Every window of {length} rows must lie inside the {size} points.")
    if not np.isfinite(windows.points).all():
        raise ValueError("Points must be finite.")


def _in_ticks(points: np.ndarray, length: int) -> np.ndarray:
    """Points scaled so that the diagonal path between any two windows costs less than BARRED."""
    series = points.T.copy()
    series -= series.min(axis=1, keepdims=True)
    largest_cost = np.linalg.norm(series.max(axis=1)) + 1e-150
    return (series * (BARRED / (length + 1) / largest_cost)).astype(np.float32).T


def _screen(queries: _Queries, series: np.ndarray, barred: np.ndarray, keep: int) -> _Listed:
    """The first pass: list the candidates that may be among each query's nearest."""
    count, length = len(queries.starts), len(queries.zeros)
    ticks = _aligned((count, len(barred)), uint16)
    costs = _aligned((length, TILE + LONGEST_WINDOW), uint16)
    # Candidates are split into many groups. Ranking each group's nearest is enough to set a limit
    # on distance.
    least = _aligned((count, math.ceil(6 * keep / TILE) * TILE), uint16)
    least.fill(BARRED)
    _measure_all(queries, series, barred, costs, ticks, least)
    least.partition(keep - 1, axis=1)
    # A path has fewer than 2 * length cells, and rounding took under a tick from each.
    limits = np.minimum(least[:, keep - 1].astype(int) + 2 * length, BARRED - 1).astype(uint16)
    listed = _Listed(np.empty((count, len(barred) + 1), np.int32), np.empty(count, np.int64))
    _list_within(ticks, limits, listed)
    return listed


def _aligned(shape: tuple[int, ...], dtype: type) -> np.ndarray:
    """An empty array that begins on a cache line, so that no vector straddles two."""
    size = math.prod(shape)
    memory: np.ndarray = np.empty(size + 32, dtype)
    skip = -memory.ctypes.data % 64 // memory.itemsize
    return memory[skip : skip + size].reshape(shape)


@kernel
def _measure_all(
    queries: _Queries,
    series: np.ndarray,
    barred: np.ndarray,
    costs: np.ndarray,
    ticks: np.ndarray,
    least: np.ndarray,
) -> None:
    """Set ticks[query, start] for every start, and least[query, group]."""
    length = uint64(len(queries.zeros))
    for number in range(len(barred) // TILE):
        tile, group = uint64(number * TILE), uint64(number * TILE % least.shape[1])
        previous = uint64(len(queries.series[0]))
        for query in range(len(queries.starts)):
            first = queries.starts[query]
            for year in range(first, first + length):
                # The query before has left the costs of any year that the two share.
                if not previous <= year < previous + length:
                    _fill_costs(queries, year, series, tile, uint64(costs.shape[1]), costs)
            previous = first
            for n in range(uint64(TILE)):
                ticks[query, tile + n] = _warp(queries, first, costs, n) | barred[tile + n]
            for n in range(uint64(TILE)):
                least[query, group + n] = min(least[query, group + n], ticks[query, tile + n])


@kernel
def _list_within(ticks: np.ndarray, limits: np.ndarray, listed: _Listed) -> None:
    """List each row's columns within its limit, passing over the many blocks that have none."""
    width = uint64(ticks.shape[1])
    for query in range(len(limits)):
        limit, count = limits[query], uint64(0)
        for first in range(uint64(0), width, uint64(BLOCK)):
            block, size = uint64(first), min(uint64(BLOCK), width - uint64(first))
            has_any = False
            for n in range(size):
                has_any |= ticks[query, block + n] <= limit
            if has_any:
                for n in range(size):
                    listed.starts[query, count] = block + n
                    count += uint64(ticks[query, block + n] <= limit)
        listed.counts[query] = count


@kernel
def _measure_listed(
    queries: _Queries, points: np.ndarray, listed: _Listed, room: _Room, distances: np.ndarray
) -> None:
    """The second pass: set distances[query, n] for the window at listed.starts[query, n].

    The years of a tile of windows are copied side by side, so that this too can be vectorised.
    """
    length = uint64(len(queries.zeros))
    for query in range(len(queries.starts)):
        first = queries.starts[query]
        for done in range(0, listed.counts[query], TILE):
            tile, size = uint64(done), uint64(min(TILE, listed.counts[query] - done))
            place, last_start = uint64(0), uint64(listed.starts[query, tile])
            for n in range(size):
                # Windows that overlap share their years in the copy too.
                start = uint64(listed.starts[query, tile + n])
                place += min(start - last_start, length)
                room.places[n], last_start = place, start
                for j in range(length):
                    room.rows[place + j] = start + j
            for n in range(place + length):
                for s in range(len(queries.series)):
                    room.series[s, n] = points[room.rows[n], s]
            for year in range(first, first + length):
                _fill_costs(queries, year, room.series, uint64(0), place + length, room.costs)
            for n in range(place + uint64(1)):
                room.totals[n] = _warp(queries, first, room.costs, n)
            for n in range(size):
                distances[query, tile + n] = room.totals[room.places[n]]


@kernel
def _keep_within(
    listed: _Listed, distances: np.ndarray, limits: np.ndarray, nearest: Nearest
) -> None:
    """Fill each row of `nearest` with the windows below its limit, and the first that equal it."""
    keep = nearest.starts.shape[1]
    for query in range(len(limits)):
        limit, ties, count, n = limits[query], keep, uint64(0), uint64(0)
        for column in range(distances.shape[1]):
            ties -= distances[query, column] < limit
        while count < keep:
            distance = distances[query, n]
            nearest.starts[query, count] = listed.starts[query, n]
            nearest.distances[query, count] = distance
            ties -= distance == limit
            count += uint64((distance < limit) | ((distance == limit) & (ties >= 0)))
            n += uint64(1)


@step
def _fill_costs(
    queries: _Queries,
    year: int,
    series: np.ndarray,
    first: uint64,
    count: uint64,
    costs: np.ndarray,
) -> None:
    """The distance from the query's `year` to `count` columns of `series`, in a ring of rows."""
    own, row = queries.series, year % uint64(len(queries.zeros))
    for n in range(count):
        gap = own[0][year] - series[0, first + n]
        square = gap * gap
        for s in range(1, len(own)):
            gap = own[s][year] - series[s, first + n]
            square += gap * gap
        costs[row, n] = np.sqrt(square)


@step
def _warp(queries: _Queries, first: uint64, costs: np.ndarray, start: int) -> Any:
    """The cost of the cheapest path from the two windows' first years to their last.

    Row by row, `paths` holds the cheapest way to each of the latest `length` cells, oldest first.
    """
    paths = queries.zeros
    length, total = uint64(len(paths)), paths[0]
    for i in range(length):
        row, corner = (first + i) % length, paths[0]
        for j in range(length):
            above = paths[0]
            if i > 0:
                total = _lesser(_lesser(above, corner), total) if j > 0 else above
            # Without the cast, ticks would widen to 64 bits.
            total = type(corner)(total + costs[row, start + j])
            corner, paths = above, paths[1:] + (total,)  # noqa: RUF005
    return total


@step
def _lesser(first: float, second: float) -> float:
    """Quicker than min, which must care for NaN."""
    return first if first < second else second

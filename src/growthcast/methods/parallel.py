"""Spreading work that releases the GIL over all cores."""

from collections.abc import Callable, Iterable

from numba import config

from growthcast.threads import Answer, Item, map_on_threads

# Honours the process's CPU affinity and NUMBA_NUM_THREADS.
CORES: int = config.NUMBA_NUM_THREADS  # type: ignore[attr-defined]


def map_on_cores(function: Callable[[Item], Answer], items: Iterable[Item]) -> list[Answer]:
    """`function` of each item, in order.

    Numba's own `parallel=True` aborts the process when two dbt threads enter it; this does not.
    """
    return map_on_threads(function, items, CORES)

"""Spreading work that releases the GIL over all cores."""

from collections.abc import Callable, Iterable
from concurrent.futures import ThreadPoolExecutor
from typing import TypeVar

from numba import config

Item = TypeVar("Item")
Answer = TypeVar("Answer")

# Honours the process's CPU affinity and NUMBA_NUM_THREADS.
CORES: int = config.NUMBA_NUM_THREADS  # type: ignore[attr-defined]


def map_on_cores(function: Callable[[Item], Answer], items: Iterable[Item]) -> list[Answer]:
    """`function` of each item, in order.

    Numba's own `parallel=True` aborts the process when two dbt threads enter it; this does not.
    """
    with ThreadPoolExecutor(CORES) as pool:
        return list(pool.map(function, items))

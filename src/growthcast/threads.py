"""Running a function over items on a pool of threads."""

from collections.abc import Callable, Iterable
from concurrent.futures import FIRST_EXCEPTION, ThreadPoolExecutor, wait
from typing import TypeVar

Item = TypeVar("Item")
Answer = TypeVar("Answer")


def map_on_threads(
    function: Callable[[Item], Answer], items: Iterable[Item], threads: int
) -> list[Answer]:
    """`function` of each item, in order; an error drops those that still wait their turn."""
    with ThreadPoolExecutor(threads) as pool:
        try:
            calls = [pool.submit(function, item) for item in items]
            wait(calls, return_when=FIRST_EXCEPTION)
        finally:
            pool.shutdown(cancel_futures=True)
    return [call.result() for call in calls]

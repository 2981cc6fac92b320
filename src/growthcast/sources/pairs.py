"""Reading two files at once."""

from collections.abc import Callable, Iterable
from concurrent.futures import FIRST_EXCEPTION, ThreadPoolExecutor, wait
from typing import TypeVar

Item = TypeVar("Item")
Answer = TypeVar("Answer")

AT_ONCE = 2


def two_at_a_time(read: Callable[[Item], Answer], files: Iterable[Item]) -> list[Answer]:
    """`read` of each file, in order; an error drops those that still wait their turn.

    Parsing fills every core, while unpacking, hashing and tidying use one, so a second file
    takes up the slack. A third would only add memory.
    """
    with ThreadPoolExecutor(AT_ONCE) as pool:
        try:
            readings = [pool.submit(read, file) for file in files]
            wait(readings, return_when=FIRST_EXCEPTION)
        finally:
            pool.shutdown(cancel_futures=True)
    return [reading.result() for reading in readings]

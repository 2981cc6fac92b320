"""Reading two files at once."""

from collections.abc import Callable, Iterable
from concurrent.futures import ThreadPoolExecutor
from typing import TypeVar

Item = TypeVar("Item")
Answer = TypeVar("Answer")


def two_at_a_time(read: Callable[[Item], Answer], files: Iterable[Item]) -> list[Answer]:
    """`read` of each file, in order; the first error stops those that have not begun.

    Parsing fills every core, while unpacking, hashing and tidying use one, so a second file
    takes up the slack. A third would only add memory.
    """
    with ThreadPoolExecutor(2) as pool:
        return list(pool.map(read, files))

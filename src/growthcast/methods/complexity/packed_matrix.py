"""A matrix of zeros and ones, laid out to be multiplied by a vector many times.

With only zeros and ones there is nothing to multiply. A row's result is the sum of the vector's
values at the columns where the row has a one. So we keep just those column numbers. The time then
goes on fetching numbers from memory, and the layout saves fetches in three ways:

1. A column number takes 16 bits, so one fetch of a 64-bit word brings four of them.
2. Those four belong to four different rows, whose sums the processor can work on at once. A shorter
   row is padded with the number of a spare column, where the vector holds a zero. Rows are sorted
   by how many ones they have, so that little padding is needed.
3. A wide matrix is cut into blocks of columns, so that the part of the vector in use stays in the
   processor's cache.

`Packed.of` builds the layout. The multiplication is `_sum_rows` in fitness.py, because Numba's
cache notices a change only in the file of the kernel that was called.
"""

import math
from typing import NamedTuple

import numpy as np
from numba import njit

# Row and column numbers are packed in 16 bits, and one number is kept for padding.
MAX_SIDE = 2**16 - 1
# The values that a stretch of the matrix reads: few enough to stay in the processor's cache.
BLOCK_COLUMNS = 4096


class Packed(NamedTuple):
    """Where the ones are, for one block of columns and then for the next.

    Rows with about as many ones go side by side in fours: a 64-bit word has a column for each.
    Rows with ones at [2], [5], [1, 7] and [3, 8] take two words: (2, 5, 1, 3) and (pad, pad, 7, 8).
    """

    words: np.ndarray
    starts: np.ndarray  # The first word of each four.
    rows: np.ndarray  # Four to a line.

    @classmethod
    def of(cls, rows: np.ndarray, columns: np.ndarray, height: int, width: int) -> "Packed":
        """From the row and the column of each one."""
        # Empty rows fill up the last four, and add to the spare cell.
        shape = math.ceil(width / BLOCK_COLUMNS), height + -height % 4
        # Each row has a list of columns for each block.
        lists = columns // BLOCK_COLUMNS * shape[1] + rows
        lengths = np.bincount(lists, minlength=math.prod(shape)).reshape(shape)
        order = lengths.astype(np.uint16).argsort(kind="stable")
        longest = np.take_along_axis(lengths, order, axis=1)[:, 3::4]
        starts = np.append(0, longest.cumsum())
        first_cells = np.empty_like(lengths)
        in_order = (4 * starts[:-1, None] + np.arange(4)).reshape(shape)
        np.put_along_axis(first_cells, order, in_order, axis=1)
        cells = np.full(4 * starts[-1], width, np.uint16)
        _place(lists, columns, first_cells.ravel(), cells)
        fours = order.clip(max=height).astype(np.uint16).reshape(-1, 4)
        has_ones = longest.ravel() > 0
        starts = np.append(0, starts[1:][has_ones]).astype(np.uint64)
        return cls(cells.view(np.uint64), starts, fours[has_ones])


@njit(cache=True, nogil=True)
def _place(lists: np.ndarray, columns: np.ndarray, free: np.ndarray, cells: np.ndarray) -> None:
    for one in range(len(lists)):
        cells[free[lists[one]]] = columns[one]
        free[lists[one]] += 4

"""Fitness of economies and complexity of products (Tacchella and others, 2012).

The input is a table of economies by products, with a one where an economy exports a product with
an advantage. Every fitness starts at one, and two steps are repeated until no fitness moves:

    1. A product's complexity is 1 / (the sum of 1 / fitness over its exporters).
    2. An economy's fitness is the sum of the complexity of its products, scaled to a mean of one.

In NumPy that is `q = 1 / (m.T @ (1 / f))`, then `f = m @ q`, then `f /= f.mean()`. This file gives
the same answer with fewer additions, by an idea known as the method of the Four Russians.

Many products have exporters in common, so the plain way adds up the same numbers again and again.
To avoid that, we deal the economies into groups of seven. A group has only 128 subsets, and a
product's exporters within the group are one of them. A subset is named by a number with one bit for
each member: 5, or 101 in binary, is the first member and the third.

For step 1, `_sum_reciprocals` works out the sum of 1 / fitness for every subset, at one addition
each. A product then needs one look-up for each group, instead of one for each exporter.

Step 2 takes the same road backwards. Each product's complexity is added to the subsets that export
it. `_credit_members` then passes each subset's total on to its members.

Which subsets export which products is itself a matrix of zeros and ones. packed_matrix.py lays it
out, and `_sum_rows` multiplies it by a vector.
"""

import math
from typing import NamedTuple

import numpy as np
from numba import njit
from numba.extending import register_jitable
from numpy import uint64

from growthcast.methods.complexity.packed_matrix import MAX_SIDE, Packed

MAX_ITERATIONS = 1000
TOLERANCE = 1e-10
# A weak economy's fitness can shrink for ever; held here, its reciprocal never overflows.
SMALLEST_FITNESS = 1e-150
GROUP_SIZE = 7
SUBSETS = 2**GROUP_SIZE
MAX_ECONOMIES = MAX_SIDE // SUBSETS * GROUP_SIZE

kernel = njit(cache=True, nogil=True, error_model="numpy", fastmath={"reassoc", "nsz"})
step = register_jitable(error_model="numpy")


class Fitness(NamedTuple):
    fitness: np.ndarray
    complexity: np.ndarray
    iterations: int
    has_converged: bool


def solve_fitness(
    advantages: np.ndarray, max_iterations: int = MAX_ITERATIONS, tolerance: float = TOLERANCE
) -> Fitness:
    """Iterate on an economies-by-products matrix until no fitness moves by `tolerance`.

    Both scores have mean one. An economy with no advantage gets SMALLEST_FITNESS, and a product
    that nobody exports gets zero.
    """
    matrix = np.asarray(advantages, dtype=np.bool_)
    if matrix.ndim != 2 or not matrix.any():
        raise ValueError("Fitness needs a matrix with an advantage.")
    economies, products = matrix.shape
    if economies > MAX_ECONOMIES or products > MAX_SIDE:
        raise ValueError(f"Fitness takes up to {MAX_ECONOMIES} economies and {MAX_SIDE} products.")

    # Economies of similar diversity share a group, as they tend to export the same products.
    ranks = matrix.sum(axis=1, dtype=np.uint16).argsort(kind="stable").argsort()
    group, member = np.divmod(ranks, GROUP_SIZE)
    groups = math.ceil(economies / GROUP_SIZE)
    # Spare places in the last group start where they end, so they never count as a change.
    fitness = np.full((GROUP_SIZE, groups), SMALLEST_FITNESS)
    fitness[member, group] = 1.0
    complexity, sums = np.ones(products + 1), np.zeros(SUBSETS * groups + 1)

    members = np.zeros((*fitness.shape, products), np.uint8)
    members[member, group] = matrix
    subset, product = _exporting_subsets(members)
    iterations, change = _iterate(
        Packed.of(subset, product, SUBSETS * groups, products),
        Packed.of(product, subset, products, SUBSETS * groups),
        fitness,
        complexity,
        sums,
        sums[:-1].reshape(SUBSETS, groups),
        economies,
        max_iterations,
        float(tolerance),
    )
    complexity = complexity[:-1] / complexity[:-1].mean()
    return Fitness(fitness[member, group], complexity, iterations, change < tolerance)


def _exporting_subsets(members: np.ndarray) -> tuple[np.ndarray, np.ndarray]:
    """From members by groups by products: each product beside each subset that exports it.

    A subset is given by its place in a table of subsets by groups.
    """
    _, groups, products = members.shape
    subsets = np.einsum("m,mgp", 2 ** np.arange(GROUP_SIZE, dtype=np.uint8), members)
    cells = np.flatnonzero(subsets > 0).astype(np.int32)
    group = cells // products
    return subsets.take(cells) * np.int32(groups) + group, cells - group * products


@kernel
def _iterate(
    products: Packed,
    exporters: Packed,
    fitness: np.ndarray,
    complexity: np.ndarray,
    sums: np.ndarray,
    by_subset: np.ndarray,
    economy_count: int,
    max_iterations: int,
    tolerance: float,
) -> tuple[int, float]:
    """`fitness` is members by groups. `sums` is subsets by groups, and `by_subset` a view of it.

    Loops read their lengths from the arrays: unrolled, they would take seconds to compile.
    """
    iterations, change = 0, np.inf
    while iterations < max_iterations and change >= tolerance:
        _sum_reciprocals(fitness, by_subset)
        _sum_rows(exporters, sums, complexity)
        # Fitness is rescaled anyway, so complexity needs its own mean only at the end.
        for product in range(len(complexity)):
            weakness = complexity[product]
            complexity[product] = 1.0 / weakness if weakness > 0.0 else 0.0

        _sum_rows(products, complexity, sums)
        scale, change = economy_count / _credit_members(by_subset, len(fitness)), 0.0
        for member in range(len(fitness)):
            for group in range(fitness.shape[1]):
                updated = max(by_subset[1 << member, group] * scale, SMALLEST_FITNESS)
                change = max(change, abs(updated - fitness[member, group]))
                fitness[member, group] = updated
        iterations += 1
    return iterations, change


@step
def _sum_reciprocals(fitness: np.ndarray, by_subset: np.ndarray) -> None:
    """A subset's sum is that of its last member alone, plus that of the others."""
    for member in range(len(fitness)):
        alone = uint64(1 << member)
        for group in range(fitness.shape[1]):
            by_subset[alone, group] = 1.0 / fitness[member, group]
        for others in range(uint64(1), alone):
            whole, rest = alone + uint64(others), uint64(others)
            for group in range(fitness.shape[1]):
                by_subset[whole, group] = by_subset[alone, group] + by_subset[rest, group]


@step
def _credit_members(by_subset: np.ndarray, group_size: int) -> float:
    """Add each subset's sum to that of its last member alone, and to that of the others.

    In the end a member alone has the sum of all its subsets. Returns the members' total.
    """
    total = 0.0
    for member in range(group_size - 1, -1, -1):
        alone = uint64(1 << member)
        for others in range(uint64(1), alone):
            whole, rest = alone + uint64(others), uint64(others)
            for group in range(by_subset.shape[1]):
                credit = by_subset[whole, group]
                by_subset[alone, group] += credit
                by_subset[rest, group] += credit
        for group in range(by_subset.shape[1]):
            total += by_subset[alone, group]
    return total


# Under its caller's fastmath this would use vector gathers, which are slower than plain loads.
@njit(cache=True, nogil=True, fastmath=False)
def _sum_rows(matrix: Packed, values: np.ndarray, sums: np.ndarray) -> None:
    """The matrix times `values`. Each vector has a spare last cell, a zero for padding to read."""
    values[-1], mask = 0.0, np.uint64(0xFFFF)
    for row in range(len(sums)):
        sums[row] = 0.0
    for four in range(len(matrix.rows)):
        first = second = third = fourth = 0.0
        for position in range(matrix.starts[four], matrix.starts[four + 1]):
            word = matrix.words[position]
            first += values[word & mask]
            second += values[(word >> np.uint64(16)) & mask]
            third += values[(word >> np.uint64(32)) & mask]
            fourth += values[word >> np.uint64(48)]
        sums[matrix.rows[four, 0]] += first
        sums[matrix.rows[four, 1]] += second
        sums[matrix.rows[four, 2]] += third
        sums[matrix.rows[four, 3]] += fourth

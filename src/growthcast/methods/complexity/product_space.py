"""ECI, PCI and density from an economies-by-products matrix (Hidalgo and Hausmann)."""

from typing import NamedTuple

import numpy as np
from numba import njit
from scipy.linalg import eigh
from scipy.sparse import csr_array
from scipy.sparse.csgraph import connected_components

NEGLIGIBLE = 1e-12


class Indices(NamedTuple):
    eci: np.ndarray
    pci: np.ndarray
    is_in_main_network: np.ndarray


def revealed_advantages(exports: np.ndarray) -> np.ndarray:
    """Where a product's share of an exporter's total is at least its share of everyone's.

    The warehouse does this in SQL, in fct_rca, which also keeps the ratios.
    """
    expected = np.outer(exports.sum(axis=1), exports.sum(axis=0))
    # Rounding must not turn a ratio of exactly one into a disadvantage.
    return (exports > 0) & (exports * exports.sum() >= expected * (1 - NEGLIGIBLE))


def complexity_indices(advantages: np.ndarray) -> Indices:
    """ECI as a z-score that rises with diversity, and PCI scaled so that ECI is its mean.

    On a split network the usual eigenvector only tells the parts apart. It is therefore taken on
    the largest part, and other economies get the ECI that their diversity predicts there.
    """
    matrix = np.asarray(advantages, dtype=float)
    diversity, ubiquity = matrix.sum(axis=1), matrix.sum(axis=0)
    per_exporter = matrix / np.maximum(ubiquity, 1)
    overlap = csr_array(per_exporter) @ matrix.T
    parts = connected_components(overlap > 0, directed=False)[1]
    main = parts == np.bincount(parts, weights=diversity).argmax()

    eigenvalue, scores = _second_eigenvector(overlap[np.ix_(main, main)], diversity[main])
    if eigenvalue < NEGLIGIBLE:
        return Indices(np.zeros_like(diversity), np.zeros_like(ubiquity), main)

    spread = diversity - diversity[main].mean()
    slope = scores @ spread[main] / max(spread[main] @ spread[main], NEGLIGIBLE)
    # With no link to diversity the sign is free; fix it so that every machine agrees.
    lead = slope if abs(slope) > NEGLIGIBLE else scores[np.abs(scores) > NEGLIGIBLE][0]
    scores, slope = scores * np.sign(lead), abs(slope)
    eci = slope * spread
    eci[main] = scores - scores.mean()
    pci = eci[~main] @ per_exporter[~main]
    in_main = matrix[main].any(axis=0)
    pci[in_main] = (scores @ per_exporter[main] / eigenvalue - scores.mean())[in_main]
    return Indices(eci, pci, main)


def density(advantages: np.ndarray) -> np.ndarray:
    """For each economy and product, the share of the product's neighbourhood that it exports.

    Proximity is two products' common exporters over the larger ubiquity. Taking products in order
    of ubiquity settles which is larger, so the product-by-product matrix is never formed.
    """
    exported_by = np.asarray(advantages, dtype=float).T
    ubiquity = exported_by.sum(axis=1)
    # A last economy that exports everything: its sum of proximities is the whole neighbourhood.
    baskets = np.ones((len(ubiquity), exported_by.shape[1] + 1))
    baskets[:, :-1] = exported_by
    by_ubiquity = np.argsort(ubiquity, kind="stable")
    nearness = np.zeros_like(baskets)
    sums = np.zeros((2, baskets.shape[1], baskets.shape[1]))
    _add_proximities(baskets, ubiquity, by_ubiquity, sums[0], sums[1], nearness)
    return (nearness[:, :-1] / np.maximum(nearness[:, -1:], NEGLIGIBLE)).T


@njit(cache=True, nogil=True, error_model="numpy")
def _add_proximities(
    baskets: np.ndarray,
    ubiquity: np.ndarray,
    by_ubiquity: np.ndarray,
    rarer: np.ndarray,
    commoner: np.ndarray,
    nearness: np.ndarray,
) -> None:
    """`rarer` and `commoner` hold what two economies share among the products passed so far."""
    products, width = baskets.shape
    for step in range(products):
        rising, falling = by_ubiquity[step], by_ubiquity[products - 1 - step]
        for exporter in range(width - 1):
            if baskets[rising, exporter]:
                weight = 1 / ubiquity[rising]
                for other in range(width):
                    nearness[rising, other] += rarer[exporter, other] * weight
                    rarer[exporter, other] += baskets[rising, other]
            if baskets[falling, exporter]:
                weight = 1 / ubiquity[falling]
                for other in range(width):
                    commoner[exporter, other] += baskets[falling, other] * weight
                    nearness[falling, other] += commoner[exporter, other]


def _second_eigenvector(overlap: np.ndarray, diversity: np.ndarray) -> tuple[float, np.ndarray]:
    """Of the economy-to-economy walk, in its symmetric form; the vector has unit variance."""
    count = len(diversity)
    if count < 2:
        return 0.0, np.zeros(count)
    root = np.sqrt(diversity)
    values, vectors = eigh(overlap / np.outer(root, root), subset_by_index=[count - 2, count - 2])
    scores = vectors[:, 0] / root
    return values[0], scores / scores.std()

"""Kernel ridge regression with each page left out. It discounts neighbours that only repeat each other."""

import numpy as np
from scipy import linalg
from scipy.sparse import csr_array, vstack

from catscout.arrays.sparse import unit_rows

MAX_PAGES = 6_000  # memory grows with the square of their number, and time with the cube
PENALTY = 0.7
_VOTERS = 300
_PAGES_AT_ONCE = 500


def ridge_voters(vectors: csr_array) -> csr_array:
    """Pages by pages: the weight, perhaps negative, of each other page in a prediction for this one.

    The inverse of the kernel matrix gives them for all pages at once, whatever is to be predicted.
    """
    count = vectors.shape[0]
    blocks = [slice(start, start + _PAGES_AT_ONCE) for start in range(0, count, _PAGES_AT_ONCE)]
    vectors = unit_rows(vectors)
    by_term = vectors.T.tocsr()
    kernel = np.empty((count, count), np.float32)
    for block in blocks:
        kernel[block] = (vectors[block] @ by_term).toarray()
    np.fill_diagonal(kernel, 1 + PENALTY)
    # LAPACK works in place only on columns, and the kernel is its own transpose.
    weights = linalg.inv(kernel.T, overwrite_a=True, check_finite=False, assume_a="pos")
    weights /= -weights.diagonal()[:, None]
    np.fill_diagonal(weights, 0)
    return vstack([_weightiest(weights[block]) for block in blocks], "csr")


def _weightiest(weights: np.ndarray) -> csr_array:
    sizes = np.abs(weights)
    last = -min(_VOTERS, weights.shape[1])
    least = np.partition(sizes, last)[:, [last]]
    return csr_array(weights * (sizes >= least))

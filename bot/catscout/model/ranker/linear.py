"""One ridge regression over the weightiest terms, for the large categories and the common words of names.

Neighbours cannot tell that "she" speaks for one category and against its sister; a linear model can. All targets
share one matrix to invert, so the cost does not grow with the wiki.
"""

from dataclasses import dataclass
from typing import Self

import numpy as np
from numpy.typing import NDArray
from scipy.sparse import csr_array, hstack
from threadpoolctl import threadpool_limits
lazy from scipy.linalg import blas, cho_factor, cho_solve  # slow to import, and suggesting has no need of it

from catscout.arrays.sparse import Floats, Ints, find, largest, matrix, rows_of

TERMS = 2_500
MAX_CATEGORIES = 1_500
MAX_WORDS = 1_000
_MIN_PAGES = 3
_PENALTY = 0.4
_FULL_ROW = 0.07  # a row with a larger share of values is multiplied faster as a dense one
_ROWS_AT_ONCE = 512


@dataclass(frozen=True)
class Linear:
    terms: NDArray[np.int64]  # each of these three is sorted
    categories: NDArray[np.int64]
    words: NDArray[np.int64]
    weights: NDArray[np.float32]  # terms by categories and then words

    @classmethod
    def fit(cls, terms: Ints, vectors: csr_array, members: csr_array, words: csr_array) -> Self:
        """`vectors` holds only the given terms. All three matrices have the same pages as rows."""
        categories = largest(members.sum(axis=0), MAX_CATEGORIES, _MIN_PAGES)
        common = largest(words.sum(axis=0), MAX_WORDS, _MIN_PAGES)
        targets = hstack([members[:, categories], words[:, common]], format="csr")
        if vectors.shape[0] < len(terms):  # the same solution from the smaller of two systems
            weights = vectors.T.tocsr() @ _solve(vectors.T.tocsr(), targets.toarray())
        else:
            weights = _solve(vectors, (vectors.T @ targets).toarray())
        return cls(terms.astype(np.int64), categories, common, np.ascontiguousarray(weights, np.float32))

    def scores(self, vectors: csr_array) -> tuple[Floats, Floats]:
        """Pages by `categories`, and pages by `words`."""
        shape = (vectors.shape[0], len(self.terms))
        scores = matrix(rows_of(vectors), find(self.terms, vectors.indices), vectors.data, shape) @ self.weights
        return scores[:, : len(self.categories)], scores[:, len(self.categories) :]


def _solve(rows: csr_array, targets: Floats) -> Floats:

    is_full = np.diff(rows.indptr) > _FULL_ROW * rows.shape[1]
    full, thin = rows[is_full], rows[~is_full]
    gram = (thin.T.tocsr() @ thin).toarray().T  # the same matrix, in the order that BLAS needs no copy of
    np.fill_diagonal(gram, gram.diagonal() + _PENALTY)
    with threadpool_limits(1):  # the cores are busy with other indexes, and results must not depend on their number
        for start in range(0, full.shape[0], _ROWS_AT_ONCE):
            dense = full[start : start + _ROWS_AT_ONCE].toarray()
            gram = blas.ssyrk(1, dense.T, beta=1, c=gram, overwrite_c=True)  # adds to the upper half, in place
        return np.ascontiguousarray(cho_solve(cho_factor(gram, overwrite_a=True), targets, check_finite=False))

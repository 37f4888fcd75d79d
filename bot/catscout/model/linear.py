"""One ridge regression over the weightiest terms, for the large categories and the common words of names.

Neighbours cannot tell that "she" speaks for one category and against its sister; a linear model can. All targets
share one matrix to invert, so the cost does not grow with the wiki.
"""

from dataclasses import dataclass
from typing import Self

import numpy as np
from numpy.typing import NDArray
from scipy.sparse import csr_array, hstack

from catscout.model.sparse import Floats, Ints, find, matrix, rows_of

TERMS = 3_000
MAX_CATEGORIES = 1_500
MAX_WORDS = 1_000
_MIN_PAGES = 3
_PENALTY = 0.4
_ROWS_AT_ONCE = 4_000


@dataclass(frozen=True)
class Linear:
    terms: NDArray[np.int64]  # each of these three is sorted
    categories: NDArray[np.int64]
    words: NDArray[np.int64]
    weights: NDArray[np.float32]  # terms by categories and then words

    @classmethod
    def fit(cls, terms: Ints, vectors: csr_array, members: csr_array, words: csr_array) -> Self:
        """`vectors` holds only the given terms. All three matrices have the same pages as rows."""
        from scipy.linalg import solve  # slow to import, and suggesting has no need of it

        chosen = [
            largest(part.sum(axis=0), most, _MIN_PAGES)
            for part, most in ((members, MAX_CATEGORIES), (words, MAX_WORDS))
        ]
        targets = hstack([members[:, chosen[0]], words[:, chosen[1]]], format="csr")
        gram = _PENALTY * np.eye(len(terms), dtype=np.float32)
        for start in range(0, vectors.shape[0], _ROWS_AT_ONCE):
            dense = vectors[start : start + _ROWS_AT_ONCE].toarray()
            gram += dense.T @ dense
        weights = solve(gram, (vectors.T @ targets).toarray(), assume_a="pos", overwrite_a=True, check_finite=False)
        return cls(terms.astype(np.int64), chosen[0], chosen[1], np.ascontiguousarray(weights, np.float32))

    def scores(self, vectors: csr_array) -> tuple[Floats, Floats]:
        """Pages by `categories`, and pages by `words`."""
        shape = (vectors.shape[0], len(self.terms))
        scores = matrix(rows_of(vectors), find(self.terms, vectors.indices), vectors.data, shape) @ self.weights
        return scores[:, : len(self.categories)], scores[:, len(self.categories) :]


def largest(values: Floats, count: int, least: float) -> NDArray[np.int64]:
    """The places of the largest values, in order of place."""
    places = np.argsort(-values, kind="stable")[:count]
    return np.sort(places[values[places] >= least])

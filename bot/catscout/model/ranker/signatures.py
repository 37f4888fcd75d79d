"""The terms that most members of a category have and other pages lack."""

import numpy as np
from scipy.sparse import csr_array

from catscout.arrays.sparse import Floats, Ints, rank_within

TERMS = 20


class Signatures:
    """Keeps each category's best terms as they come. The work for a term does not grow with the categories."""

    def __init__(self, categories: int) -> None:
        # A weight's bits above its term's column, so that a plain sort ranks both. Each row rises.
        self._best = np.zeros((categories, TERMS), np.int64)

    def add(self, categories: Ints, terms: Ints, weights: Floats) -> None:
        """Weights are above zero."""
        entries = weights.astype(np.float32).view(np.int32).astype(np.int64) << 32 | terms
        better = np.flatnonzero(entries > self._best[categories, 0])
        better = better[np.lexsort((-entries[better], categories[better]))]
        touched, row = np.unique(categories[better], return_inverse=True)
        new, rank = np.zeros((len(touched), TERMS), np.int64), rank_within(row)
        new[row[rank < TERMS], rank[rank < TERMS]] = entries[better[rank < TERMS]]
        self._best[touched] = np.sort(np.hstack([self._best[touched], new]))[:, TERMS:]

    def matrix(self, terms: int) -> csr_array:
        """Categories by terms; each row sums to one."""
        filled = self._best > 0
        entries, lengths = self._best[filled], filled.sum(axis=1)
        weights = (entries >> 32).astype(np.int32).view(np.float32)
        starts = np.concatenate([[0], lengths.cumsum()]).astype(np.int32)
        found = csr_array((weights, entries.astype(np.int32), starts), shape=(len(lengths), terms))
        found.data /= np.repeat(found.sum(axis=1), lengths)
        return found

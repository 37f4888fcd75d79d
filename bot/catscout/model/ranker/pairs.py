"""The candidates of a batch, as pairs of page and category."""

from collections.abc import Iterable

import numpy as np
from scipy.sparse import csr_array

from catscout.arrays.sparse import Floats, Ints, rows_of, runs, totals


class Pairs:
    def __init__(self, page: Ints, category: Ints, shape: tuple[int, int]) -> None:
        self.page, self.category, self.pages = page, category, shape[0]
        # A table over just the batch's categories finds a pair in constant time. Its last column stands for the rest.
        present, column = np.unique(category, return_inverse=True)
        self._column = np.full(shape[1], len(present), np.int32)
        self._column[present] = np.arange(len(present))
        self._width = len(present) + 1
        self._place = np.full(shape[0] * self._width, len(page), np.int32)
        self._place[page * self._width + column] = np.arange(len(page))

    def __len__(self) -> int:
        return len(self.page)

    def place(self, page: int, category: int) -> int:
        return int(self._place[page * self._width + self._column[category]])

    def through(self, left: csr_array, right: csr_array) -> Paths:
        """The ways from a page to one of its candidates through the columns of `left`, which are rows of `right`."""
        entries, _, lengths = runs(right.indptr, left.indices)
        source = np.repeat(np.arange(left.nnz, dtype=np.int32), lengths)
        pair = self._place.take(
            (rows_of(left) * self._width).take(source) + self._column.take(right.indices.take(entries))
        )
        hit = np.flatnonzero(pair < len(self))
        return Paths(pair[hit], source[hit], right.data.take(entries[hit]), len(self))

    def values(self, entries: csr_array) -> Floats:
        """The pairs' entries in a matrix of pages by categories."""
        pair = self._place[rows_of(entries) * self._width + self._column[entries.indices]]
        return totals(pair, entries.data, len(self) + 1)[:-1]

    def best_of_page(self, values: Floats) -> Floats:
        best = np.zeros(self.pages)
        np.maximum.at(best, self.page, values.astype(best.dtype))
        return best[self.page]


class Paths:
    def __init__(self, pair: Ints, source: Ints, value: Floats, pairs: int) -> None:
        self.pair, self.source, self.value, self._pairs = pair, source, value, pairs

    def by_pair(self) -> Paths:
        order = np.argsort(self.pair, kind="stable")
        return Paths(self.pair[order], self.source[order], self.value[order], self._pairs)

    def total(self, weights: Floats) -> Floats:
        return totals(self.pair, weights, self._pairs)

    def best(self, weights: Floats) -> Floats:
        best = np.zeros(self._pairs, np.float32)
        np.maximum.at(best, self.pair, weights.astype(np.float32))
        return best


def union(sources: Iterable[csr_array], categories: int) -> tuple[Ints, Ints]:
    keys = np.unique(
        np.concatenate([rows_of(found).astype(np.int64) * categories + found.indices for found in sources])
    )
    return keys // categories, keys % categories

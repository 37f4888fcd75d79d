"""The candidates of a batch, as pairs of page and category."""

from dataclasses import dataclass

import numpy as np
from scipy.sparse import csr_array

from catscout.arrays.sparse import Floats, Ints, distinct, maxima, rows_of, runs, totals


class Pairs:
    """Sorted by page, then by category. A pair is known by its place."""

    def __init__(self, page: Ints, category: Ints, shape: tuple[int, int]) -> None:
        self.page = page
        self.category = category
        self.pages = shape[0]
        # A table over just the batch's categories finds a pair in constant time. Its first column stands for the rest.
        self.categories, self.category_place = distinct(category)  # those present, and each pair's among them
        self._width = len(self.categories) + 1
        self._column = np.zeros(shape[1], np.int32)
        self._column[self.categories] = np.arange(1, self._width)
        self._places = np.zeros(self.pages * self._width, np.int32)  # counted from one
        self._places[self._cells(page, category)] = np.arange(1, len(page) + 1)

    def __len__(self) -> int:
        return len(self.page)

    def find(self, page: Ints, category: Ints) -> Ints:
        """The place of each pair, or -1 if it is no candidate."""
        return self._places.take(self._cells(page, category)) - 1

    def through(self, left: csr_array, right: csr_array) -> Paths:
        """The ways from a page to its candidates through the columns of `left`, which are rows of `right`."""
        return self.along(rows_of(left), left.indices, right)

    def along(self, page: Ints, row: Ints, right: csr_array) -> Paths:
        """The same for a list of steps, each from a page to a row of `right`."""
        entries, _, lengths = runs(right.indptr, row)
        pair = self.find(page.repeat(lengths), right.indices.take(entries))
        hit = (pair >= 0).nonzero()[0]
        step = np.arange(len(row), dtype=np.int32).repeat(lengths)
        return Paths(pair.take(hit), step.take(hit), right.data.take(entries.take(hit)), len(self))

    def values(self, entries: csr_array) -> Floats:
        """The pairs' entries in a matrix of pages by categories."""
        pair = self.find(rows_of(entries), entries.indices)
        return totals(pair + 1, entries.data, len(self) + 1)[1:]

    def best_of_page(self, values: Floats) -> Floats:
        return maxima(self.page, values, self.pages)[self.page]

    def _cells(self, page: Ints, category: Ints) -> Ints:
        return page * self._width + self._column.take(category)


@dataclass(frozen=True)
class Paths:
    """One entry for each way from a page to one of its candidates, such as through a linked page that is a member."""

    pair: Ints
    step: Ints  # the place of its first step
    value: Floats  # of its second step
    pairs: int

    def total(self, weights: Floats) -> Floats:
        return totals(self.pair, weights, self.pairs)

    def best(self, weights: Floats) -> Floats:
        return maxima(self.pair, weights, self.pairs)

    def steps_to(self, pair: int) -> tuple[Ints, Floats]:
        """The first steps of the paths that lead to one pair, and the values of their second steps."""
        own = (self.pair == pair).nonzero()[0]
        return self.step[own], self.value[own]

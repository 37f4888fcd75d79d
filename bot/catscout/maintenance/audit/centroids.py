"""How like a page is to a category's members taken together. It tells a loose fit from none, as votes cannot."""

from dataclasses import dataclass
from typing import Self

import numpy as np
from scipy.sparse import csr_array

from catscout.arrays.sparse import Floats, Ints, runs, top_per_row, totals, unit_rows, with_values
from catscout.maintenance.audit.neighbours import Neighbourhood
from catscout.maintenance.audit.table import Table

_TERMS = 60
_CATEGORIES = 20
_LEAST_SIMILARITY = 0.002  # keeps a ratio of next to nothing from looking large


def profiles(batch: Neighbourhood, members: csr_array) -> dict[str, csr_array]:
    """Two unit vectors for each page: its weightiest terms, and the categories that its neighbours are in."""
    votes = top_per_row((batch.voters["main"] + batch.voters["wide"]) @ members, _CATEGORIES)
    return {
        "terms": unit_rows(top_per_row(batch.vectors, _TERMS)),
        "votes": unit_rows(with_values(votes, np.sqrt(votes.data))),
    }


@dataclass(frozen=True)
class Centroids:
    """Sums of the profiles of a sample of the pages."""

    sums: Table  # a row for each category
    squares: Floats  # of the lengths of those rows
    mean: Table  # one row, for the whole sample

    @classmethod
    def of(cls, has: csr_array, vectors: csr_array) -> Self:
        sums = (has.T @ vectors).tocsr()
        pages = vectors.shape[0]
        mean = csr_array(np.full((1, pages), 1 / pages, np.float32)) @ vectors
        return cls(Table.of(sums), sums.power(2).sum(axis=1), Table.of(mean))

    def features(
        self, vectors: csr_array, page: Ints, category: Ints, is_counted: Floats, others: Floats
    ) -> dict[str, Floats]:
        """`others` is the number of pages in a category's sum, but for the page itself where it `is_counted`."""
        known = np.flatnonzero(others)
        product = np.zeros(len(page))
        product[known] = _products(vectors, page[known], self.sums, category[known]) - is_counted[known]
        product = np.maximum(product, 0)
        square = np.maximum(self.squares[category] - is_counted * (2 * product + 1), 1)
        similarity = product / np.maximum(others, 1)
        cohesion = np.maximum(square - others, 0) / np.maximum(others * (others - 1), 1)
        pages = np.arange(vectors.shape[0])
        to_any_page = _products(vectors, pages, self.mean, np.zeros_like(pages))[page]
        return {
            "cosine": product / np.sqrt(square),
            "reached": (similarity + _LEAST_SIMILARITY) / (cohesion + _LEAST_SIMILARITY),
            "lift": np.where(others > 0, (similarity + _LEAST_SIMILARITY) / (to_any_page + _LEAST_SIMILARITY), 1),
            "cohesion": cohesion,
        }


def _products(left: csr_array, left_rows: Ints, right: Table, right_rows: Ints) -> Floats:
    """The dot product of each pair of rows. It takes time for the left ones' entries alone."""
    entry, _, lengths = runs(left.indptr, left_rows)
    pair = np.arange(len(left_rows)).repeat(lengths)
    return totals(pair, left.data[entry] * right.at(right_rows[pair], left.indices[entry]), len(left_rows))

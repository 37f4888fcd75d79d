"""The terms that a model knows, and the weighted vectors that pages become."""

from dataclasses import dataclass

import numpy as np
from numpy.typing import NDArray
from scipy.sparse import csr_array

from catscout.arrays.sparse import find, from_rows, rows_of, top_per_row, unit_rows, with_values
from catscout.corpus.terms import Field, Terms, field_of
from catscout.corpus.words import Keys

MAX_TERMS_PER_PAGE = 1_000
_RARITY_POWER = 0.65  # plain IDF makes too much of names, which seldom decide a category
_LEAST_RARITY = 0.5  # of a term that every page has
_SHORT_FIELD = 100.0  # keeps the one term of a short field from weighing as much as a whole text


@dataclass(frozen=True)
class Vocabulary:
    keys: Keys  # sorted; a term's place here is its column
    pages_with: NDArray[np.int32]
    pages: int

    def counts(self, terms: Terms) -> csr_array:
        """How often each known term occurs in each page."""
        columns = find(self.keys, terms.keys).astype(np.int32).take(terms.counts.indices)
        known = np.flatnonzero(columns >= 0)
        starts = known.searchsorted(terms.counts.indptr)
        return from_rows(terms.counts.data.take(known), columns.take(known), starts, len(self.keys))

    def vectors(self, counts: csr_array) -> csr_array:
        """Sublinear TF-IDF, with each field scaled on its own so that a long text does not drown the title."""
        pages_with = self.pages_with.take(counts.indices).astype(np.float32)
        rarity = np.log((self.pages + 1) / pages_with) + _LEAST_RARITY
        frequency = 1 + np.log(counts.data.astype(np.float32))
        weights = frequency * rarity**_RARITY_POWER
        page_field = rows_of(counts) * len(Field) + field_of(self.keys.take(counts.indices))
        field_lengths = np.sqrt(np.bincount(page_field, weights**2) + _SHORT_FIELD)
        weights /= field_lengths.take(page_field)
        return unit_rows(top_per_row(with_values(counts, weights), MAX_TERMS_PER_PAGE))

"""Short TF-IDF vectors for recent pages. Unlike the model's own, they keep terms that are new to it."""

from dataclasses import dataclass
from itertools import pairwise

import numpy as np
from numpy.typing import NDArray

from catscout.arrays.sparse import find, rows_of, top_per_row, unit_rows, with_values
from catscout.corpus.terms import Field, Text, field_of
from catscout.corpus.vocabulary import Vocabulary

TERMS = 160  # of each page
BUCKETS = 2**18  # terms are hashed into so many columns

_PAGES_WITH_NEW_TERM = 30  # most new terms never come again, so they must not crowd out those that pages share
_SHORT_FIELD = 100.0  # keeps the one term of a short field from weighing as much as a whole text
_RARITY_POWER = 0.65


@dataclass(frozen=True, slots=True)
class Vector:
    columns: NDArray[np.int32]
    weights: NDArray[np.float32]  # of unit length


NO_TERMS = Vector(np.zeros(0, np.int32), np.zeros(0, np.float32))


def page_vectors(text: Text, vocabulary: Vocabulary) -> list[Vector]:
    terms = text.terms
    place = find(vocabulary.keys, terms.keys)
    pages_with = np.where(place >= 0, vocabulary.pages_with[place], _PAGES_WITH_NEW_TERM)
    rarity = np.log1p(vocabulary.pages / pages_with) ** _RARITY_POWER
    counts = terms.counts
    weights = (1 + np.log(counts.data.astype(np.float32))) * rarity[counts.indices]
    page_field = rows_of(counts) * len(Field) + field_of(terms.keys)[counts.indices]
    weights /= np.sqrt(np.bincount(page_field, weights**2) + _SHORT_FIELD)[page_field]
    vectors = unit_rows(top_per_row(with_values(counts, weights), TERMS))
    columns = (terms.keys[vectors.indices] % np.uint64(BUCKETS - 1)).astype(np.int32)
    return [Vector(columns[start:end], vectors.data[start:end]) for start, end in pairwise(vectors.indptr)]

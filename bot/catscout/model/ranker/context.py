"""The second look: a page's likely categories, and those it already has, are evidence about each other."""

import numpy as np
from scipy.sparse import csr_array

from catscout.arrays.sparse import Floats, Ints, matrix, rank_within, rows_of, runs, values_at
from catscout.model.ranker.index import Index
from catscout.model.ranker.names import Names

SHORTLIST = 30
_MIN_PROBABILITY = 0.005
_ALWAYS = 3


def shortlist(page: Ints, probability: Floats) -> Ints:
    """The places of each page's most probable candidates, page by page and best first."""
    order = np.lexsort((-probability, page))
    rank = rank_within(page[order])
    return order[(rank < _ALWAYS) | ((rank < SHORTLIST) & (probability[order] > _MIN_PROBABILITY))]


def context_features(
    names: Names, index: Index, page: Ints, category: Ints, probability: Floats, known: csr_array
) -> dict[str, Floats]:
    """For shortlisted pairs. `known` is pages by the categories they have, which count as certain."""
    likely = matrix(page, category, probability, known.shape) + known
    entries, begins, lengths = runs(likely.indptr, page)
    own, other = np.repeat(category, lengths), likely.indices[entries]
    belief = likely.data[entries] * (own != other)
    shared = np.maximum(values_at(index.companions, own, other), values_at(index.companions, other, own))
    forward, back = belief * shared / (index.sizes[other] + 1), belief * shared / (index.sizes[own] + 1)
    inside, around = _overlaps(names, likely, entries, np.repeat(_places(likely, page, category), lengths))
    total = np.add.reduceat(belief, begins)

    def best(values: Floats) -> Floats:
        return np.maximum.reduceat(values, begins)

    return {
        "context/others": total,
        "context/best_other": best(belief),
        "context/best": best(forward),
        "context/back": best(back),
        "context/mean": np.add.reduceat(forward, begins) / (total + 0.3),
        "context/mean_back": np.add.reduceat(back, begins) / (total + 0.3),
        "context/stranger": best(belief * (shared == 0) * np.log1p(np.minimum(index.sizes[own], index.sizes[other]))),
        "context/same_family": np.add.reduceat(belief * (names.family[own] == names.family[other]), begins),
        "context/narrower_name": best(belief * (inside > 0.99)),
        "context/broader_name": best(belief * (around > 0.99)),
        "context/rival_name": best(belief * inside * around * (shared == 0)),
        "context/allied_name": best(belief * inside * around * (shared > 0)),
        "context/name_support": np.add.reduceat(belief * inside, begins),
    }


def _places(likely: csr_array, page: Ints, category: Ints) -> Ints:
    width = np.int64(likely.shape[1])
    return np.asarray(np.searchsorted(rows_of(likely) * width + likely.indices, page * width + category))


def _overlaps(names: Names, likely: csr_array, other: Ints, own: Ints) -> tuple[Floats, Floats]:
    """The share of each name that the other name also has, and the other way round."""
    words = names.words[likely.indices]
    # Numbering words apart for each page keeps the product from comparing categories of different pages.
    keys = rows_of(likely)[rows_of(words)].astype(np.int64) * words.shape[1] + words.indices
    present, column = np.unique(keys, return_inverse=True)
    shape = (likely.nnz, len(present))
    overlap = matrix(rows_of(words), column, words.data, shape) @ matrix(column, rows_of(words), 1, shape[::-1])
    return values_at(overlap, own, other), values_at(overlap, other, own)

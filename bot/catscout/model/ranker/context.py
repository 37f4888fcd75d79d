"""The second look: a page's likely categories, and those it already has, are evidence about each other."""

import numpy as np
from scipy.sparse import csr_array

from catscout.arrays.sparse import Floats, Ints, matrix, places_of, rank_within, rows_of, runs, small_product, values_at
from catscout.model.ranker.evidence.cooccurrence import Cooccurrence
from catscout.model.ranker.evidence.source import Features
from catscout.model.ranker.index import Index
from catscout.model.ranker.names import Names

GROUP = "context/"
SHORTLIST = 30
_MIN_PROBABILITY = 0.005
_ALWAYS = 3  # of a page's candidates, however improbable
_PRIOR_BELIEF = 0.3  # keeps a mean over next to nothing small
_WHOLE_NAME = 0.99


def best_first(page: Ints, probability: Floats) -> Ints:
    """The order of pairs by page, and within a page by falling probability."""
    bits = probability.astype(np.float32).view(np.int32)  # a positive number's bits sort as it does
    return np.argsort((page.astype(np.int64) << 32) - bits, kind="stable")


def shortlist(page: Ints, probability: Floats) -> Ints:
    """The places of each page's most probable candidates, page by page and best first."""
    order = best_first(page, probability)
    rank = rank_within(page[order])
    return order[(rank < _ALWAYS) | ((rank < SHORTLIST) & (probability[order] > _MIN_PROBABILITY))]


def context_features(
    names: Names, index: Index, cooccurrence: Cooccurrence, shortlisted: tuple[Ints, Ints, Floats], existing: csr_array
) -> Features:
    """Compares each shortlisted page, category and probability with every other likely category of that page.

    `existing` is pages by the categories they have, which count as certain.
    """
    page, category, probability = shortlisted
    likely = matrix(page, category, probability, existing.shape)
    if existing.nnz:
        likely += existing
    other_entry, begins, lengths = runs(likely.indptr, page)
    own_entry = places_of(likely, page, category).repeat(lengths)
    own = category.repeat(lengths)
    other = likely.indices[other_entry]
    belief = likely.data[other_entry] * (own != other)
    shared = cooccurrence.shared(own, other)
    forward = belief * shared / (index.sizes[other] + 1)
    back = belief * shared / (index.sizes[own] + 1)
    smaller_size = np.minimum(index.sizes[own], index.sizes[other])
    overlaps = _name_overlaps(names, likely)
    own_name_share = values_at(overlaps, own_entry, other_entry)
    other_name_share = values_at(overlaps, other_entry, own_entry)
    alike_name = belief * own_name_share * other_name_share

    def best(values: Floats) -> Floats:
        return np.maximum.reduceat(values, begins)

    def total(values: Floats) -> Floats:
        return np.add.reduceat(values, begins)

    features = {
        "others": total(belief),
        "best_other": best(belief),
        "best": best(forward),
        "back": best(back),
        "mean": total(forward) / (total(belief) + _PRIOR_BELIEF),
        "mean_back": total(back) / (total(belief) + _PRIOR_BELIEF),
        "stranger": best(belief * (shared == 0) * np.log1p(smaller_size)),
        "same_family": total(belief * (names.family[own] == names.family[other])),
        "narrower_name": best(belief * (own_name_share > _WHOLE_NAME)),
        "broader_name": best(belief * (other_name_share > _WHOLE_NAME)),
        "rival_name": best(alike_name * (shared == 0)),
        "allied_name": best(alike_name * (shared > 0)),
        "name_support": total(belief * own_name_share),
    }
    return {GROUP + name: values for name, values in features.items()}


def _name_overlaps(names: Names, likely: csr_array) -> csr_array:
    """Entries of `likely` by entries of the same page: the share of the first's name that the second's also has."""
    places, _, lengths = runs(names.words.indptr, likely.indices)
    entry = np.arange(likely.nnz).repeat(lengths)
    # Numbering words apart for each page keeps the product from comparing categories of different pages.
    page_word = rows_of(likely)[entry] * np.int64(names.words.shape[1]) + names.words.indices[places]
    present, column = np.unique(page_word, return_inverse=True)
    shares = matrix(entry, column, names.words.data[places], (likely.nnz, len(present)))
    return small_product(shares, matrix(column, entry, 1, (len(present), likely.nnz)))

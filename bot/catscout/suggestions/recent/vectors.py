"""Short TF-IDF vectors for recent pages. Unlike the model's own, they keep terms that are new to it."""

from dataclasses import dataclass
from itertools import chain, pairwise

import numpy as np
from numpy.typing import NDArray
from scipy.sparse import csr_array

from catscout.arrays.sparse import Ints, find, matrix, rows_of, top_per_row, unit_rows, with_values
from catscout.corpus.terms import Field, Text, field_of
from catscout.corpus.vocabulary import Vocabulary
from catscout.corpus.words import Keys, exact_keys
from catscout.suggestions.letters import letter_grams

TERMS = 160  # of each page
BUCKETS = 2**18  # terms are hashed into so many columns

_PAGES_WITH_NEW_TERM = 10  # most new terms never come again, so they must not crowd out those that pages share
_SHORT_FIELD = 100.0  # keeps the one term of a short field from weighing as much as a whole text
_TITLE_LENGTH = 0.4  # of the vector of its letters, beside that of all terms


@dataclass(frozen=True, slots=True)
class Vector:
    columns: NDArray[np.int32]
    weights: NDArray[np.float32]  # of unit length


NO_TERMS = Vector(np.zeros(0, np.int32), np.zeros(0, np.float32))


def page_vectors(text: Text, vocabulary: Vocabulary) -> list[Vector]:
    both = _weighted_terms(text, vocabulary) + _title_letters(text)
    vectors = unit_rows(top_per_row(both, TERMS))
    return [Vector(vectors.indices[start:end], vectors.data[start:end]) for start, end in pairwise(vectors.indptr)]


def _weighted_terms(text: Text, vocabulary: Vocabulary) -> csr_array:
    terms = text.terms
    place = find(vocabulary.keys, terms.keys)
    pages_with = np.where(place >= 0, vocabulary.pages_with[place], _PAGES_WITH_NEW_TERM)
    rarity = np.log1p(vocabulary.pages / pages_with)
    counts = terms.counts
    weights = (1 + np.log(counts.data.astype(np.float32))) * rarity[counts.indices]
    page_field = rows_of(counts) * len(Field) + field_of(terms.keys)[counts.indices]
    weights /= np.sqrt(np.bincount(page_field, weights**2) + _SHORT_FIELD)[page_field]
    best = unit_rows(top_per_row(with_values(counts, weights), TERMS))
    return matrix(rows_of(best), _buckets(terms.keys[best.indices]), best.data, (len(text.articles), BUCKETS))


def _title_letters(text: Text) -> csr_array:
    """The titles of a series are often alike in less than a word, as those of neighbouring years are."""
    grams = [letter_grams(article.title) for article in text.articles]
    page = np.arange(len(grams)).repeat([len(own) for own in grams])
    columns = _buckets(exact_keys(map("".join, chain.from_iterable(grams))))
    return unit_rows(matrix(page, columns, 1, (len(grams), BUCKETS)), _TITLE_LENGTH)


def _buckets(keys: Keys) -> Ints:
    return (keys % np.uint64(BUCKETS - 1)).astype(np.int32)

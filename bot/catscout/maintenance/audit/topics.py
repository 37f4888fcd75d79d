"""Latent semantic analysis. Among broad topics, two pages can be alike though they share hardly a word."""

from dataclasses import dataclass
from typing import Self

import numpy as np
from scipy.sparse import csr_array
from sklearn.utils.extmath import randomized_svd

from catscout.arrays.sparse import Floats, Ints, find, largest, matrix, packed, rows_of, unit_rows
from catscout.corpus.terms import Field, field_of
from catscout.corpus.words import Keys

TOPICS = frozendict(broad=40, fine=150)  # the broad ones are the first of the fine
_MOST_WORDS = 40_000
_LEAST_PAGES = 2  # with a word
_TINY = 1e-3


def pooled(vectors: csr_array, keys: Keys) -> tuple[Keys, csr_array]:
    """Words, and pages by words. `keys` are those of the terms."""
    terms, vectors = packed(vectors)
    words, word = np.unique(_word_keys(keys[terms]), return_inverse=True)
    return words, _by_word(vectors, word[vectors.indices], len(words))


def _word_keys(keys: Keys) -> Keys:
    """A word is the same in a title as in a text, though the terms differ."""
    field = field_of(keys)
    return keys - np.where(field <= Field.BODY, field, 0).astype(np.uint64)


def _by_word(vectors: csr_array, word: Ints, words: int) -> csr_array:
    return unit_rows(matrix(rows_of(vectors), word, vectors.data, (vectors.shape[0], words)))


@dataclass(frozen=True)
class Topics:
    word: Ints  # for each term of the model, or -1 if it is too rare
    loadings: Floats  # words by topics
    mean: Floats

    @classmethod
    def of(cls, sample: csr_array, keys: Keys) -> Self:
        """From the vectors of a sample of the pages, and the keys of the terms."""
        words, pages = pooled(sample, keys)
        common = largest(np.bincount(pages.indices, minlength=len(words)), _MOST_WORDS, _LEAST_PAGES)
        pages = unit_rows(pages[:, common])
        loadings = np.zeros((len(common), max(TOPICS.values())), np.float32)
        if pages.nnz:
            _, strengths, directions = randomized_svd(pages, loadings.shape[1], n_iter=2, random_state=0)
            loadings[:, : len(strengths)] = directions.T / np.sqrt(strengths + _TINY)
        return cls(find(words[common], _word_keys(keys)).astype(np.int32), loadings, pages.mean(axis=0) @ loadings)

    def places(self, vectors: csr_array) -> dict[str, Floats]:
        """A unit vector for each page among the broad topics, and one among the fine."""
        places = _by_word(vectors, self.word[vectors.indices], len(self.loadings)) @ self.loadings - self.mean
        return {name: places[:, :count] / _lengths(places[:, :count])[:, None] for name, count in TOPICS.items()}


@dataclass(frozen=True)
class TopicCentroids:
    """Sums of the places of a sample of the pages."""

    categories: Ints  # those with a member in the sample
    sums: Floats  # a row for each of them, and last a row of zeros for any other
    variances: Floats  # of each topic, over the whole sample

    @classmethod
    def of(cls, has: csr_array, places: Floats) -> Self:
        categories = np.unique(has.indices)
        sums = np.vstack([has[:, categories].T @ places, np.zeros_like(places[:1])])
        return cls(categories, sums, np.mean(places**2, axis=0))

    def without(self, place: Floats, category: Ints, is_counted: Floats) -> Floats:
        """Each category's sum, less the page at `place` where it `is_counted`."""
        sums = self.sums[find(self.categories, category)]
        sums -= is_counted[:, None] * place
        return sums

    def features(self, place: Floats, sums: Floats, others: Floats) -> dict[str, Floats]:
        """`sums` are those of so many `others`."""
        product = _products(place, sums)
        cohesion = (_products(sums, sums) - others) / (others * (others - 1) + 1)
        return {
            "cosine": product / _lengths(sums),
            "deviations": product / np.sqrt(_products(sums * self.variances, sums) + _TINY**2),
            "gap": product / np.maximum(others, 1) - cohesion,
        }


def cosines(first: Floats, second: Floats) -> Floats:
    """Row by row. That of an empty sum is zero."""
    return _products(first, second) / (_lengths(first) * _lengths(second))


def _products(first: Floats, second: Floats) -> Floats:
    return np.asarray(np.einsum("ij,ij->i", first, second))


def _lengths(vectors: Floats) -> Floats:
    return np.asarray(np.sqrt(_products(vectors, vectors)) + _TINY)

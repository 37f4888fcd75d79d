"""Evidence from one ridge regression over the weightiest terms, for large categories and the common words of names.

Neighbours cannot tell that "she" speaks for one category and against its sister; a linear model can. All targets
share one matrix to invert, so the cost does not grow with the wiki.
"""

import math
from dataclasses import dataclass
from typing import Self

import numpy as np
from numpy.typing import NDArray
from scipy.sparse import csr_array, hstack, vstack
from threadpoolctl import threadpool_limits
lazy from scipy.linalg import cho_factor, cho_solve  # slow to import, and suggesting has no need of it

from catscout.arrays.sparse import (
    Floats,
    Ints,
    find,
    from_rows,
    largest,
    matrix,
    only,
    row_lengths,
    rows_of,
    top_per_row,
    totals,
)
from catscout.model.ranker.batch import QueryBatch, once_per_batch
from catscout.model.ranker.evidence.source import Features, KnownPages, Source, TermBlock
from catscout.model.ranker.index import Index
from catscout.model.ranker.pairs import Pairs

TERMS = 2_500
MAX_PAGES = 24_000
MAX_CATEGORIES = 1_500
MAX_WORDS = 1_000
CANDIDATES = 30
NOT_COVERED = -1  # the score of a category or word that the regression leaves out
_LEAST_SCORE = 0.04  # of a candidate
_LEAST_BEST = 0.05  # keeps a page without any good score from making much of a poor one
_MIN_PAGES = 3
_PENALTY = 0.4
_FULL_COLUMN = 0.05  # a column with a larger share of values is multiplied faster as a dense one
_ROWS_AT_ONCE = 2_048


class _WeightiestTerms:
    """Keeps the terms with the largest sum of squared weights, and their weights in evenly spread pages."""

    def __init__(self, known: KnownPages) -> None:
        pages = len(known.included)
        self.sampled = known.included & (np.arange(pages) % math.ceil(pages / MAX_PAGES) == 0)
        self.terms = np.zeros(0, np.int64)
        self.vectors = csr_array((0, pages), dtype=np.float32)  # terms by pages
        self._energy = np.zeros(0)

    def add(self, block: TermBlock) -> None:
        energy = totals(rows_of(block.vectors), block.vectors.data**2, len(block.pages_with))
        best = largest(np.concatenate([self._energy, energy]), TERMS, 0)
        old = best[best < len(self.terms)]
        new = best[len(old) :] - len(self.terms)
        if len(new):
            vectors = block.vectors[new]
            self.vectors = vstack([self.vectors[old], only(vectors, self.sampled[vectors.indices])], format="csr")
            self.terms = np.concatenate([self.terms[old], block.terms.start + new])
            self._energy = np.concatenate([self._energy[old], energy[new]])


@dataclass(frozen=True)
class Linear(Source):
    terms: NDArray[np.int64]  # each of these three is sorted
    categories: NDArray[np.int64]
    words: NDArray[np.int64]
    weights: NDArray[np.float32]  # terms by categories and then words

    readers = (_WeightiestTerms,)
    credits = frozendict({"similar": ("linear/",)})

    @classmethod
    def fit(cls, known: KnownPages, index: Index) -> Self:
        weightiest = known.reader(_WeightiestTerms)
        rows = np.flatnonzero(weightiest.sampled)
        vectors = weightiest.vectors.T.tocsr()[rows]
        vectors.data /= index.lengths[rows].repeat(row_lengths(vectors))
        members = known.corpus.members[rows]
        categories = largest(members.sum(axis=0), MAX_CATEGORIES, _MIN_PAGES)
        words = known.names.words_of(members)
        common_words = largest(words.sum(axis=0), MAX_WORDS, _MIN_PAGES)
        targets = hstack([members[:, categories], words[:, common_words]], format="csr")
        return cls(weightiest.terms, categories, common_words, ridge(vectors, targets))

    def candidates(self, batch: QueryBatch) -> list[csr_array]:
        scores = self._scores(batch)[:, : len(self.categories)]
        page, place = np.nonzero(scores > _LEAST_SCORE)
        return [top_per_row(matrix(page, self.categories[place], scores[page, place], batch.shape), CANDIDATES)]

    def features(self, batch: QueryBatch, pairs: Pairs) -> Features:
        scores = self._scores_at(batch, pairs.page, find(self.categories, pairs.category), 0)
        best = np.maximum(pairs.best_of_page(scores), _LEAST_BEST, dtype=np.float64)
        return {"linear/score": scores, "linear/of_best": np.maximum(scores / best, NOT_COVERED)}

    def word_scores(self, batch: QueryBatch, page: Ints, word: Ints) -> Floats:
        """How likely each word is to be in the name of one of the page's categories."""
        return self._scores_at(batch, page, find(self.words, word), len(self.categories))

    def _scores_at(self, batch: QueryBatch, page: Ints, place: Ints, first_column: int) -> Floats:
        covered = place >= 0
        scores = np.full(len(page), NOT_COVERED, np.float32)
        scores[covered] = self._scores(batch)[page[covered], first_column + place[covered]]
        return scores

    @once_per_batch
    def _scores(self, batch: QueryBatch) -> Floats:
        """Pages by categories and then words."""
        terms, vectors = batch.packed_vectors
        column = find(self.terms, terms).take(vectors.indices)
        used = only(from_rows(vectors.data, column, vectors.indptr, len(self.terms)), column >= 0)
        return np.asarray(used @ self.weights)


def ridge(vectors: csr_array, targets: csr_array) -> NDArray[np.float32]:
    """W = (X'X + penalty I)^-1 X'Y or, with fewer pages than terms, the same from the dual X'(XX' + penalty I)^-1 Y."""
    pages, terms = vectors.shape
    by_term = vectors.T.tocsr()
    if pages < terms:
        weights = by_term @ _solve(by_term, targets.toarray(order="F"))
    else:
        weights = _solve(vectors, (targets.T.tocsr() @ vectors).toarray().T)
    return np.ascontiguousarray(weights, np.float32)


def _solve(rows: csr_array, targets: Floats) -> Floats:
    """(rows' rows + penalty I)^-1 targets, by Cholesky's method. `targets` is overwritten."""
    with threadpool_limits(1):  # the cores are busy with other indexes, and results must not depend on their number
        gram = _gram(rows).T  # the same matrix, in the order that LAPACK needs no copy of
        np.fill_diagonal(gram, gram.diagonal() + _PENALTY)
        factor = cho_factor(gram, overwrite_a=True, check_finite=False)
        return np.asarray(cho_solve(factor, targets, overwrite_b=True, check_finite=False))


def _gram(rows: csr_array) -> Floats:
    """rows' rows, as a dense matrix."""
    is_full = np.bincount(rows.indices, minlength=rows.shape[1]) > _FULL_COLUMN * rows.shape[0]
    thin = only(rows, ~is_full[rows.indices])
    gram = (thin.T.tocsr() @ thin).toarray()
    full = rows[:, is_full]
    with_full = np.zeros((rows.shape[1], full.shape[1]), np.float32)
    for start in range(0, rows.shape[0], _ROWS_AT_ONCE):
        piece = slice(start, start + _ROWS_AT_ONCE)
        dense = full[piece].toarray()
        with_full += thin[piece].T @ dense
        with_full[is_full] += dense.T @ dense
    gram[:, is_full] = with_full
    gram[is_full] = with_full.T
    return np.asarray(gram)

"""The method of Gantner and Schmidt-Thieme (2009): one linear SVM per category on a bag of words, with Platt scaling.

The SVMs are kept in their dual form, as weights of training pages: that is smaller than a weight for each word.
"""

import re
from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass
from functools import partial

import numpy as np
from numpy.typing import NDArray
from scipy.sparse import csr_array

from catscout.arrays.sparse import Floats, Ints, find, matrix, shares, values_at
from catscout.corpus.corpus import Corpus
from catscout.corpus.words import Keys, exact_keys
from catscout.model.scores import MAX_ITEMS, Query, Ranking, Reason, Scores
from catscout.pages.article import Article

CANDIDATES = 100
_WORD = re.compile(r"[\u3040-\u9fff]|[^\W\u3040-\u9fff]+")


@dataclass(frozen=True)
class Svm:
    words: Keys  # sorted
    pages: csr_array  # words by training pages
    rows: Ints  # of the training pages in the corpus
    columns: NDArray[np.int64]  # the categories that have an SVM
    duals: csr_array  # training pages by those categories; Platt's slope and offset are worked in
    offsets: NDArray[np.float32]

    def score(self, corpus: Corpus, queries: Sequence[Query]) -> Scores:
        vectors = bags([count_words(query.article) for query in queries], self.words)
        kernel = (vectors @ self.pages).toarray()
        own_rows = np.array([query.row for query in queries])
        kernel[own_rows[:, None] == self.rows] = 0  # a page must not vote for itself
        ranked = rank(corpus, queries, self.columns, kernel @ self.duals + self.offsets)
        return Scores(ranked, partial(self._reasons, corpus, kernel))

    def _reasons(self, corpus: Corpus, kernel: Floats, pairs: Sequence[tuple[int, int]]) -> list[tuple[Reason, ...]]:
        """The members among the support vectors that add most to the decision."""
        by_category = self.duals.T.tocsr()
        reasons: list[tuple[Reason, ...]] = []
        for page, column in pairs:
            titles = []
            if (machine := find(self.columns, np.array([column]))) >= 0:
                pull = kernel[page] * by_category[machine].toarray()[0]
                pulling = np.flatnonzero(pull > 0)
                rows = self.rows[pulling[np.argsort(-pull[pulling])]]
                is_member = values_at(corpus.members[rows], np.arange(len(rows)), np.full(len(rows), column)) > 0
                titles = corpus.titles.names.take(rows[is_member][:MAX_ITEMS])
            reasons.append((Reason("similar", tuple(titles)),) if titles else ())
        return reasons


def count_words(article: Article) -> Counter[str]:
    return Counter(_WORD.findall(f"{article.title} {article.body}".lower()))


def bags(counts: Sequence[Counter[str]], words: Keys) -> csr_array:
    """Pages by words, each page summing to one."""
    page = np.repeat(np.arange(len(counts)), [len(count) for count in counts])
    columns = find(words, exact_keys(word for count in counts for word in count))
    occurrences = [times for count in counts for times in count.values()]
    return shares(matrix(page, columns, occurrences, (len(counts), len(words))))


def rank(corpus: Corpus, queries: Sequence[Query], columns: NDArray[np.int64], log_odds: Floats) -> list[Ranking]:
    ranked = []
    for query, row in zip(queries, log_odds, strict=True):
        order = np.argsort(-row, kind="stable")
        order = order[~np.isin(columns[order], corpus.categories.columns(query.categories))][:CANDIDATES]
        probabilities = (1 + np.tanh(row[order] / 2)) / 2  # the logistic function, in a form that cannot overflow
        ranked.append(Ranking(columns[order].tolist(), probabilities.tolist()))
    return ranked

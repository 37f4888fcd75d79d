"""Trains the SVM baseline on a sample of the wiki, and ranks the held-out pages with SVMs that have not seen them."""

from collections import Counter
from collections.abc import Sequence

import numpy as np
from scipy.sparse import csr_array

from catscout.arrays.sparse import Floats, Ints, largest
from catscout.corpus.build.sample import SampledPage, draw
from catscout.corpus.corpus import Corpus
from catscout.corpus.words import Keys, exact_keys
from catscout.errors import ModelError
from catscout.model.baselines.svm import Svm, bags, count_words, rank
from catscout.model.baselines.svm_fitting import (
    best_cost,
    cross_fit,
    decide,
    fit_machines,
    fold_of_pages,
    platt_scaling,
)
from catscout.model.holdout import Fold
from catscout.model.scores import Ranking, Situation
from catscout.pages.article import read_article
from catscout.pages.page import Page
from catscout.support.progress import progress

MAX_PAGES = 5_000  # the kernel matrix grows with their square
MAX_CATEGORIES = 2_000
MIN_MEMBERS = 5


def train_svm(corpus: Corpus, sample: Sequence[SampledPage], folds: Sequence[Fold]) -> tuple[Svm, list[Ranking]]:
    """The SVMs, and how they rank each held-out page when they have not been trained on it."""
    training = _Training(corpus, sample)
    ranked = []
    for fold in progress("training SVMs", folds, unit="folds"):
        queries = [page.query() for page in fold.pages]
        ranked += rank(corpus, queries, training.columns, training.held_out_log_odds(fold))
    return training.final(), ranked


class _Training:
    def __init__(self, corpus: Corpus, sample: Sequence[SampledPage]) -> None:
        self.rows, pages = _training_pages(corpus, sample)
        counts = [count_words(read_article(page, corpus.site)) for page in pages]
        self.words = _words_of_several_pages(counts)
        self.vectors = bags(counts, self.words)
        self.kernel = (self.vectors @ self.vectors.T).toarray().astype(np.float64)
        members = corpus.members[self.rows]
        self.columns = largest(members.sum(axis=0), MAX_CATEGORIES, MIN_MEMBERS)
        if not len(self.columns):
            raise ModelError(f"no category has the {MIN_MEMBERS} members that an SVM needs")
        self.labels = members[:, self.columns].toarray().T > 0
        self.cost = best_cost(self.kernel, self.labels)
        self.cross_fitted = cross_fit(self.kernel, self.labels, self.cost)
        decisions = decide(self.cross_fitted, self.kernel, fold_of_pages(len(self.rows)))
        self.slope, self.offset = np.transpose(list(map(platt_scaling, decisions.T, self.labels, strict=True)))

    def held_out_log_odds(self, fold: Fold) -> Floats:
        """An older page is judged by the cross-validation's fit without it, and a new one by a fit to older pages."""
        fits = list(self.cross_fitted)
        rows = np.array([page.row for page in fold.pages])
        fold_of_row = dict(zip(self.rows.tolist(), fold_of_pages(len(self.rows)).tolist(), strict=True))
        judge = np.array([fold_of_row.get(row, 0) for row in rows.tolist()])
        is_new = np.array([page.situation == Situation.NEW for page in fold.pages])
        if is_new.any():
            # On a large wiki the pages held out at random are the very ones that the SVMs learn from.
            older = fold.included[self.rows] | np.isin(self.rows, np.setdiff1d(rows, rows[is_new]))
            judge[is_new] = len(fits)
            fits.append(fit_machines(self.kernel, self.labels, older, self.cost))
        vectors = bags([count_words(page.article) for page in fold.pages], self.words)
        return np.asarray(decide(fits, (vectors @ self.vectors.T).toarray(), judge) * self.slope + self.offset)

    def final(self) -> Svm:
        machines = fit_machines(self.kernel, self.labels, np.ones(len(self.rows), bool), self.cost)
        return Svm(
            words=self.words,
            pages=self.vectors.T.tocsr(),
            rows=self.rows,
            columns=self.columns,
            duals=csr_array(machines.duals.T * self.slope, dtype=np.float32),
            offsets=(machines.intercepts * self.slope + self.offset).astype(np.float32),
        )


def _training_pages(corpus: Corpus, sample: Sequence[SampledPage]) -> tuple[Ints, list[Page]]:
    pages = sorted(sample, key=draw)
    rows = corpus.titles.find([page.title for page in pages])
    chosen = np.flatnonzero(corpus.categorised()[rows])[:MAX_PAGES]
    return rows[chosen], [pages[place].load() for place in chosen]


def _words_of_several_pages(counts: Sequence[Counter[str]]) -> Keys:
    pages_with = Counter(word for page in counts for word in page)
    return np.sort(exact_keys(word for word, pages in pages_with.items() if pages > 1))

"""Trains the SVMs with scikit-learn. All categories share one kernel matrix, which makes each fit quick."""

from collections import Counter
from collections.abc import Sequence

import numpy as np
from joblib import Parallel, delayed
from scipy.sparse import csr_array
from sklearn import config_context
from sklearn.linear_model import LogisticRegression
from sklearn.metrics import f1_score
from sklearn.svm import SVC

from catscout.arrays.sparse import Bools, Floats, Ints, largest
from catscout.corpus.build.sample import draw
from catscout.corpus.corpus import Corpus
from catscout.corpus.words import exact_keys
from catscout.errors import ModelError
from catscout.model.baselines.svm import Svm, bags, count_words, rank
from catscout.model.holdout import Fold
from catscout.model.scores import Ranking, Situation
from catscout.pages.article import read_article
from catscout.pages.page import Page
from catscout.support.progress import progress

MAX_PAGES = 5_000  # the kernel matrix grows with their square
MAX_CATEGORIES = 2_000
MIN_MEMBERS = 5
COSTS = (1, 10, 100, 1_000, 10_000, 100_000)
_FOLDS = 5
_CATEGORIES_FOR_COST = 24
_CATEGORIES_PER_TASK = 50

_Fit = tuple[Floats, Floats]  # categories by the weights of pages, and their intercepts


def train_svm(corpus: Corpus, sample: Sequence[Page], folds: Sequence[Fold]) -> tuple[Svm, list[Ranking]]:
    """The SVMs, and how they rank each trial when they have not been trained on it."""
    pages, usable = sorted(sample, key=draw), corpus.categorised()
    rows = corpus.titles.find([page.title for page in pages])
    chosen = np.flatnonzero(usable[rows])[:MAX_PAGES]
    rows, counts = rows[chosen], [count_words(read_article(pages[place], corpus.site)) for place in chosen]
    words = np.sort(exact_keys(word for word, n in Counter(word for page in counts for word in page).items() if n > 1))
    vectors = bags(counts, words)
    kernel = (vectors @ vectors.T).toarray().astype(np.float64)
    columns = largest(corpus.members[rows].sum(axis=0), MAX_CATEGORIES, MIN_MEMBERS)
    if not len(columns):
        raise ModelError(f"no category has the {MIN_MEMBERS} members that an SVM needs")
    labels = corpus.members[rows][:, columns].toarray().T > 0
    cost = _best_cost(kernel, labels[:: -(-len(labels) // _CATEGORIES_FOR_COST)])
    unseen = _cross_fit(kernel, labels, cost)
    slope, offset = np.transpose(list(map(_platt, _decide(unseen, kernel, _groups(len(rows))).T, labels, strict=False)))
    ranked, group_of = [], dict(zip(rows.tolist(), _groups(len(rows)).tolist(), strict=True))
    for fold in progress("training SVMs", folds, unit="folds"):
        fits, groups = list(unseen), np.array([group_of.get(trial.row, 0) for trial in fold.trials])
        if (new := np.array([trial.situation == Situation.NEW for trial in fold.trials])).any():
            # On a large wiki the pages held out at random are the very ones that the SVMs learn from.
            drawn = np.isin(rows, np.array([trial.row for trial in fold.trials])[~new])
            fits.append(_fit_all(kernel, labels, fold.included[rows] | drawn, cost))
            groups[new] = len(unseen)
        similarities = (bags([count_words(trial.article) for trial in fold.trials], words) @ vectors.T).toarray()
        log_odds = _decide(fits, similarities, groups) * slope + offset
        ranked += rank(corpus, [trial.query() for trial in fold.trials], columns, log_odds)
    duals, intercepts = _fit_all(kernel, labels, np.ones(len(rows), bool), cost)
    offsets = (intercepts * slope + offset).astype(np.float32)
    return Svm(words, vectors.T.tocsr(), rows, columns, csr_array(duals.T * slope, dtype=np.float32), offsets), ranked


def _best_cost(kernel: Floats, labels: Bools) -> int:
    """One C for all categories: the one with the best micro-F1 in cross-validation."""

    def f1(cost: int) -> float:
        decisions = _decide(_cross_fit(kernel, labels, cost), kernel, _groups(len(kernel)))
        return float(f1_score(labels.ravel(), decisions.T.ravel() > 0))

    return max(progress("choosing C", COSTS, unit="values"), key=f1)


def _groups(pages: int) -> Ints:
    return np.arange(pages) % _FOLDS


def _cross_fit(kernel: Floats, labels: Bools, cost: int) -> list[_Fit]:
    """One fit without each group of pages."""
    groups = progress("cross-validating", range(_FOLDS), unit="folds")
    return [_fit_all(kernel, labels, _groups(len(kernel)) != group, cost) for group in groups]


def _decide(fits: Sequence[_Fit], similarities: Floats, groups: Ints) -> Floats:
    """Pages by categories. A page is judged by the fit with its group's number."""
    decisions = np.zeros((len(groups), len(fits[0][1])))
    for group, (duals, intercepts) in enumerate(fits):
        decisions[groups == group] = similarities[groups == group] @ duals.T + intercepts
    return decisions


def _platt(decisions: Floats, members: Bools) -> tuple[float, float]:
    """The slope and offset of a sigmoid, fitted to Platt's softened targets."""
    inside, outside = members.sum(), (~members).sum()
    target = np.where(members, (inside + 1) / (inside + 2), 1 / (outside + 2))
    twice, weights = np.tile(decisions, 2)[:, None], np.concatenate([target, 1 - target])
    sigmoid = LogisticRegression(C=1e4).fit(twice, np.repeat([1, 0], len(members)), sample_weight=weights)
    return float(sigmoid.coef_[0, 0]), float(sigmoid.intercept_[0])


def _fit_all(kernel: Floats, labels: Bools, used: Bools, cost: int) -> _Fit:
    pieces = np.array_split(labels, max(2, len(labels) // _CATEGORIES_PER_TASK))
    fitted = np.vstack(Parallel()(delayed(_fit)(kernel, piece, np.flatnonzero(used), cost) for piece in pieces))
    return fitted[:, :-1], fitted[:, -1]


def _fit(kernel: Floats, labels: Bools, used: Ints, cost: int) -> Floats:
    """A row for each category: the weight of each page, then the intercept."""
    fitted, kernel = np.zeros((len(labels), len(kernel) + 1), np.float32), kernel[np.ix_(used, used)]
    for row, members in zip(fitted, labels[:, used], strict=True):
        if members.all() or not members.any():
            row[-1] = 1 if members.any() else -1
        else:
            with config_context(assume_finite=True):  # checking the kernel again would take as long as the fit
                svm = SVC(C=cost, kernel="precomputed").fit(kernel, members)
            row[used[svm.support_]], row[-1] = svm.dual_coef_[0], svm.intercept_[0]
    return fitted

"""Fits one linear SVM per category with scikit-learn. All share one kernel matrix, which makes each fit quick."""

import math
from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np
from joblib import delayed
from sklearn import config_context
from sklearn.linear_model import LogisticRegression
from sklearn.metrics import f1_score
from sklearn.svm import SVC

from catscout.arrays.sparse import Bools, Floats, Ints
from catscout.support.parallel import pool
from catscout.support.progress import progress

COSTS = (1, 10, 100, 1_000, 10_000, 100_000)
FOLDS = 5
_CATEGORIES_FOR_COST = 24
_CATEGORIES_PER_TASK = 50
_MIN_TASKS = 2
_NEXT_TO_NO_PENALTY = 1e-4  # for all pages together


@dataclass(frozen=True)
class Machines:
    """SVMs in their dual form."""

    duals: Floats  # categories by training pages
    intercepts: Floats


def fit_machines(kernel: Floats, labels: Bools, used: Bools, cost: int) -> Machines:
    """`labels` is categories by pages. Only the used pages are learned from."""
    pieces = np.array_split(labels, max(_MIN_TASKS, len(labels) // _CATEGORIES_PER_TASK))
    fitted = pool()(delayed(_fit_some)(kernel, piece, np.flatnonzero(used), cost) for piece in pieces)
    return Machines(np.vstack([some.duals for some in fitted]), np.concatenate([some.intercepts for some in fitted]))


def fold_of_pages(pages: int) -> Ints:
    return np.arange(pages) % FOLDS


def cross_fit(kernel: Floats, labels: Bools, cost: int) -> list[Machines]:
    """One fit without each fold of pages."""
    fold_of_page = fold_of_pages(len(kernel))
    folds = progress("cross-validating", range(FOLDS), unit="folds")
    return [fit_machines(kernel, labels, fold_of_page != fold, cost) for fold in folds]


def decide(fits: Sequence[Machines], similarities: Floats, judge: Ints) -> Floats:
    """Decision values, pages by categories. `judge` says for each page which of the fits decides."""
    decisions = np.zeros((len(judge), len(fits[0].intercepts)))
    for number, machines in enumerate(fits):
        judged = judge == number
        decisions[judged] = similarities[judged] @ machines.duals.T + machines.intercepts
    return decisions


def best_cost(kernel: Floats, labels: Bools) -> int:
    """One C for all categories: the one with the best micro-F1 in cross-validation on a few of them."""
    labels = labels[:: math.ceil(len(labels) / _CATEGORIES_FOR_COST)]

    def micro_f1(cost: int) -> float:
        decisions = decide(cross_fit(kernel, labels, cost), kernel, fold_of_pages(len(kernel)))
        return float(f1_score(labels.ravel(), decisions.T.ravel() > 0))

    return max(progress("choosing C", COSTS, unit="values"), key=micro_f1)


def platt_scaling(decisions: Floats, members: Bools) -> tuple[float, float]:
    """The slope and offset of a sigmoid, fitted to the softened targets of Platt (1999)."""
    positives = members.sum()
    negatives = (~members).sum()
    target = np.where(members, (positives + 1) / (positives + 2), 1 / (negatives + 2))
    # A soft target is a page that counts once as a member and once as none, each with its weight.
    both_ways = np.tile(decisions, 2)[:, None]
    classes = np.repeat([1, 0], len(members))
    weights = np.concatenate([target, 1 - target])
    sigmoid = LogisticRegression(alpha=_NEXT_TO_NO_PENALTY / len(members))
    sigmoid.fit(both_ways, classes, sample_weight=weights)
    return float(sigmoid.coef_[0, 0]), float(sigmoid.intercept_[0])


def _fit_some(kernel: Floats, labels: Bools, used: Ints, cost: int) -> Machines:
    duals = np.zeros((len(labels), len(kernel)), np.float32)
    intercepts = np.zeros(len(labels), np.float32)
    kernel = kernel[np.ix_(used, used)]
    for category, members in enumerate(labels[:, used]):
        if members.all() or not members.any():
            intercepts[category] = 1 if members.any() else -1
            continue
        with config_context(assume_finite=True):  # checking the kernel again would take as long as the fit
            svm = SVC(C=cost, kernel="precomputed").fit(kernel, members)
        duals[category, used[svm.support_]] = svm.dual_coef_[0]
        intercepts[category] = svm.intercept_[0]
    return Machines(duals, intercepts)

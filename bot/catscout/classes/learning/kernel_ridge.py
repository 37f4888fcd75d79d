"""Kernel ridge regression on labelled pages. The space is centred, so an unrelated page scores about zero."""

from dataclasses import dataclass
from enum import IntEnum

import numpy as np
from numpy.typing import NDArray
from scipy.linalg import inv  # unlike NumPy's, it stays in single precision

from catscout.arrays.sparse import Floats
from catscout.classes.embedding.points import Points
from catscout.classes.learning.cut import find_cut

MEMBER = 0.35  # the probability at the cut; F1 is best well below a half
_RIDGE = 2.0
_GUESS_RIDGE = 6.0  # a guessed label counts for less
_CLEAR = 0.05  # how far from the cut a page must lie for its label to be guessed
_SQUARE = 0.5  # lets a broad class be several clusters, with nothing in between
_SLOPE = 10.0  # log-odds for each unit of score
_CELLS = 2**22  # of similarities held at once


class Label(IntEnum):
    UNKNOWN = 0
    OUTSIDE = 1
    INSIDE = 2  # but perhaps not typical, such as an example of a narrower class
    EXAMPLE = 3


Labels = NDArray[np.int8]  # pages by classes


@dataclass(frozen=True, slots=True)
class Rule:
    """Judges pages for several classes by their similarity to the same labelled pages."""

    labelled: Points
    shares: Floats  # labelled pages by classes
    cuts: Floats

    def scores(self, pages: Points) -> Floats:
        return _scores(pages, self.labelled, self.shares)

    def probabilities(self, pages: Points) -> Floats:
        return _probabilities(self.scores(pages) - self.cuts)


def fit_rule(labelled: Points, labels: Labels, others: Points, guesses: int = 0) -> tuple[Rule, Floats]:
    """Also gives the probabilities of the labelled pages, each as if it had been left out, then of the others.

    With `guesses`, a first rule labels that many of the others, and a second one learns from them too.
    """
    ridges = np.full(len(labelled), _RIDGE, np.float32)
    rule, margins = _fit(labelled, labels, ridges, others)
    if guesses > 0:
        guessed = np.arange(len(others)) % (1 + len(others) // guesses) == 0
        margin = margins[len(labelled) :][guessed]
        guess = np.select([margin > _CLEAR, margin < -_CLEAR], [Label.INSIDE, Label.OUTSIDE], Label.UNKNOWN)
        ridges = np.append(ridges, np.full(len(guess), _GUESS_RIDGE, np.float32))
        more = Points.stacked([labelled, others[guessed]])
        rule, refitted = _fit(more, np.vstack([labels, guess.astype(np.int8)]), ridges, others[~guessed])
        came_last = np.append(np.zeros(len(labelled), bool), ~guessed)
        margins[~came_last], margins[came_last] = np.split(refitted, [len(more)])
    return rule, _probabilities(margins)


def _fit(labelled: Points, labels: Labels, ridges: Floats, others: Points) -> tuple[Rule, Floats]:
    """The rule, and how far each page lies above each cut."""
    kernel = _kernel(labelled, labelled)
    inverse = inv(kernel + np.diag(ridges))
    shares, held_out = np.stack([_solve(inverse, column) for column in labels.T], axis=-1)
    held_out = np.where(labels == Label.UNKNOWN, kernel @ shares, held_out)
    scores = np.vstack([held_out, _scores(others, labelled, shares)])
    examples = (own[column == Label.EXAMPLE] for own, column in zip(held_out.T, labels.T, strict=True))
    cuts = np.fromiter(map(find_cut, examples, scores.T, strict=False), np.float32)
    return Rule(labelled, shares, cuts), scores - cuts


def _solve(inverse: Floats, labels: Labels) -> Floats:
    """Shares and leave-one-out scores. Pages of unknown label are taken out of the inverse that all classes share."""
    targets, unknown = (labels >= Label.INSIDE).astype(np.float32), labels == Label.UNKNOWN
    across = inverse[unknown]
    correction = np.linalg.solve(across[:, unknown], across)
    shares = inverse @ targets - (across @ targets) @ correction
    diagonal = np.diag(inverse) - np.einsum("ij,ij->j", across, correction)
    shares[unknown], diagonal[unknown] = 0, 1
    return np.array([shares, targets - shares / diagonal], np.float32)


def _probabilities(above_cut: Floats) -> Floats:
    return np.asarray(1 / (1 + (1 / MEMBER - 1) * np.exp(-_SLOPE * above_cut.clip(-5, 5))))


def _scores(pages: Points, labelled: Points, shares: Floats) -> Floats:
    step = _CELLS // len(labelled)
    starts = range(0, max(len(pages), 1), step)
    return np.vstack([_kernel(pages[start : start + step], labelled) @ shares for start in starts])


def _kernel(pages: Points, labelled: Points) -> Floats:
    similarity = pages.similarity(labelled)
    similarity *= 1 + _SQUARE * similarity
    return similarity

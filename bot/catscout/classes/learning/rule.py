"""Kernel ridge regression on labelled pages. The space is centred, so an unrelated page scores about zero."""

from dataclasses import dataclass
from enum import IntEnum

import numpy as np
from numpy.typing import NDArray
from scipy.linalg import inv  # unlike NumPy's, it stays in single precision

from catscout.classes.learning.cut import find_cut
from catscout.classes.placing.points import Points
from catscout.model.sparse import Floats

MEMBER = 0.35  # the probability at the cut; F1 is best well below a half
_RIDGE = 2.0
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


def fit_rule(labelled: Points, labels: Labels, others: Points) -> tuple[Rule, Floats]:
    """Also gives the probabilities of the labelled pages, each as if it had been left out, then of the others."""
    kernel = _kernel(labelled, labelled)
    inverse = inv(kernel + _RIDGE * np.eye(len(labelled), dtype=np.float32))
    shares, held_out = np.stack([_solve(inverse, column) for column in labels.T], axis=-1)
    held_out = np.where(labels == Label.UNKNOWN, kernel @ shares, held_out)
    scores = np.vstack([held_out, _scores(others, labelled, shares)])
    examples = (own[column == Label.EXAMPLE] for own, column in zip(held_out.T, labels.T, strict=True))
    cuts = np.fromiter(map(find_cut, examples, scores.T), np.float32)
    return Rule(labelled, shares, cuts), _probabilities(scores - cuts)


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

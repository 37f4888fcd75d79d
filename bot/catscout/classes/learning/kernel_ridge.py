"""Kernel ridge regression on labelled pages. Embeddings are centred, so an unrelated page scores about zero."""

from dataclasses import dataclass

import numpy as np
lazy from scipy.linalg import inv  # unlike NumPy's, it stays in single precision

from catscout.arrays.sparse import Floats
from catscout.classes.embedding.points import Points
from catscout.classes.learning.cut import find_cut
from catscout.classes.learning.labels import Label, Labels

MEMBER = 0.35  # the probability at the cut; F1 is best well below a half
_RIDGE = 2.0
_GUESS_RIDGE = 6.0  # a guessed label counts for less
_GUESS_MARGIN = 0.05  # how far from the cut a page must lie for its label to be guessed
_SQUARE_WEIGHT = 0.5  # lets a broad class be several clusters, with nothing in between
_SLOPE = 10.0  # log-odds for each unit of score
_WIDEST_MARGIN = 5.0  # beyond which the exponential would overflow
_SIMILARITIES_AT_ONCE = 2**22
_PAGES_AT_ONCE = 8_000


@dataclass(frozen=True, slots=True)
class KernelRidge:
    """Judges pages for several classes by their similarity to the same labelled pages."""

    labelled: Points  # normalised
    shares: Floats  # the dual coefficients: labelled pages by classes
    cuts: Floats

    def scores(self, pages: Points) -> Floats:
        return kernel_scores(pages, self.labelled, self.shares)

    def probabilities(self, pages: Points) -> Floats:
        return _logistic(self.scores(pages) - self.cuts)


def fit_kernel_ridge(labelled: Points, labels: Labels, others: Points, guesses: int = 0) -> tuple[KernelRidge, Floats]:
    """Also gives the probabilities of the labelled pages, each as if it had been left out, then of the others.

    With `guesses` it self-trains: a first regression labels that many of the others, and a second learns from them too.
    """
    ridges = np.full(len(labelled), _RIDGE, np.float32)
    regression, margins = _fit(labelled, labels, ridges, others)
    if guesses <= 0:
        return regression, _logistic(margins)

    other_margins = margins[len(labelled) :]
    guessed = np.arange(len(others)) % (1 + len(others) // guesses) == 0
    enlarged = Points.stacked([labelled, others[guessed]])
    labels = np.vstack([labels, _guess_labels(other_margins[guessed])])
    ridges = np.append(ridges, np.full(guessed.sum(), _GUESS_RIDGE, np.float32))
    regression, refitted = _fit(enlarged, labels, ridges, others[~guessed])

    labelled_margins, guessed_margins, remaining_margins = np.split(refitted, [len(labelled), len(enlarged)])
    other_margins[guessed] = guessed_margins
    other_margins[~guessed] = remaining_margins
    return regression, _logistic(np.vstack([labelled_margins, other_margins]))


def solve(labelled: Points, labels: Labels, ridges: Floats) -> tuple[Floats, Floats]:
    """The dual coefficients, and the score that each page gets when it is left out. Both are pages by classes."""
    kernel = _kernel(labelled, labelled)
    inverse = inv(kernel + np.diag(ridges))
    solutions = [_solve_class(inverse, column) for column in labels.T]
    coefficients = np.column_stack([coefficients for coefficients, _ in solutions])
    left_out = np.column_stack([left_out for _, left_out in solutions])
    return coefficients, np.where(labels == Label.UNKNOWN, kernel @ coefficients, left_out)


def kernel_scores(pages: Points, labelled: Points, coefficients: Floats) -> Floats:
    scores = np.zeros((len(pages), coefficients.shape[1]), np.float32)
    step = min(_SIMILARITIES_AT_ONCE // len(labelled), _PAGES_AT_ONCE)
    for start in range(0, len(pages), step):
        block = slice(start, start + step)
        scores[block] = _kernel(pages[block].normalised(), labelled) @ coefficients
    return scores


def _fit(labelled: Points, labels: Labels, ridges: Floats, others: Points) -> tuple[KernelRidge, Floats]:
    """The regression, and how far each page lies above each cut."""
    labelled = labelled.normalised()
    coefficients, left_out = solve(labelled, labels, ridges)
    scores = np.vstack([left_out, kernel_scores(others, labelled, coefficients)])
    cuts = np.zeros(labels.shape[1], np.float32)
    for column in range(len(cuts)):
        is_example = labels[:, column] == Label.EXAMPLE
        cuts[column] = find_cut(left_out[is_example, column], scores[:, column])
    return KernelRidge(labelled, coefficients, cuts), scores - cuts


def _solve_class(inverse: Floats, labels: Labels) -> tuple[Floats, Floats]:
    """With G the inverse of K + λI, the coefficients are c = Gy, and page i left out scores yᵢ − cᵢ / Gᵢᵢ.

    See Rifkin and Lippert, "Notes on Regularized Least Squares". All classes share G. Pages whose label is unknown are
    taken out of it through the Schur complement.
    """
    targets = (labels >= Label.INSIDE).astype(np.float32)
    unknown = labels == Label.UNKNOWN
    unknown_rows = inverse[unknown]
    correction = np.linalg.solve(unknown_rows[:, unknown], unknown_rows)
    coefficients = inverse @ targets - (unknown_rows @ targets) @ correction
    diagonal = np.diag(inverse) - np.einsum("ij,ij->j", unknown_rows, correction)
    coefficients[unknown] = 0
    diagonal[unknown] = 1
    return coefficients, targets - coefficients / diagonal


def _guess_labels(margins: Floats) -> Labels:
    labels = np.full(margins.shape, Label.UNKNOWN, np.int8)
    labels[margins > _GUESS_MARGIN] = Label.INSIDE
    labels[margins < -_GUESS_MARGIN] = Label.OUTSIDE
    return labels


def _logistic(margins: Floats) -> Floats:
    """Shifted so that a margin of zero gives `MEMBER`."""
    odds_against = (1 / MEMBER - 1) * np.exp(-_SLOPE * margins.clip(-_WIDEST_MARGIN, _WIDEST_MARGIN))
    return np.asarray(1 / (1 + odds_against))


def _kernel(pages: Points, labelled: Points) -> Floats:
    """The polynomial kernel s + s² / 2 of the similarity s."""
    similarity = pages.similarity(labelled)
    similarity *= 1 + _SQUARE_WEIGHT * similarity
    return similarity

"""Where to cut a ranking: at a promised precision, after the top t (RCut), or per category (SCut)."""

from dataclasses import dataclass
from typing import Literal, Self

import numpy as np
from numpy.typing import NDArray

from catscout.arrays.sparse import Bools, Floats, Ints, rank_within
from catscout.model.scores import Situation

Threshold = Literal["precision", "rcut", "scut"]

CUTS = np.arange(1, 100) / 100
MAX_T = 20
_LEAST_PAGES_FOR_FIGURE = 10
MIN_PAGES = 20  # with a suggestion, before a precision is believed
_ERRORS = 1.5  # the margin, in standard errors
_LEAST_MARGIN = 0.15  # as a share of the mistakes
_TOLERATED_DRIFT = 0.05
# Easy pages must not pay for suggestions that are probably wrong, so a cut stays this close to the promise.
_FURTHEST_BELOW = 0.3
_ROUNDING = 1e-9
_FLOOD = 20  # offers
_DEFAULT_CUT = 0.5  # of SCut, for a category that the held-out pages say nothing of


@dataclass(frozen=True, slots=True)
class Promise:
    """A cut on probability, and what it gave on held-out pages."""

    cut: float
    precision: float
    recall: float
    pages: int


@dataclass(frozen=True)
class Outcomes:
    """What the bot could have offered for held-out pages: one entry per candidate, page by page and best first."""

    trial: NDArray[np.int32]
    category: NDArray[np.int32]
    family: NDArray[np.int32]
    probability: NDArray[np.float32]
    right: NDArray[np.bool_]
    # One entry per trial.
    situation: NDArray[np.int8]
    stripe: NDArray[np.int32]
    wanted: NDArray[np.int32]  # how many categories it lacks

    def promise(self, precision: float) -> Promise | None:
        """The lowest cut, if any, that reaches this precision on older pages without categories, with a margin."""
        trials = self.situation == Situation.ESTABLISHED
        for cut in CUTS[precision - _FURTHEST_BELOW - _ROUNDING <= CUTS]:
            offered = trials[self.trial] & (self.probability >= cut)
            if len(np.unique(self.trial[offered])) < MIN_PAGES:
                break
            if self._surely(offered, trials) >= precision:
                right = self.right[offered]
                recall = right.sum() / self.wanted[trials].sum()
                return Promise(float(cut), float(right.mean()), float(recall), int(trials.sum()))
        return None

    def _surely(self, offered: Bools, trials: Bools) -> float:
        """The precision that can be counted on, given what these offers gave."""
        right = self.right[offered]
        stripe = self.stripe[self.trial[offered]]
        weights = _flood_weights(self.family[offered], stripe, len(np.unique(self.stripe[trials])))
        total = weights.sum()
        precision = min((weights @ right + 0.5) / (total + 1), right.mean())
        chance = np.sqrt(precision * (1 - precision) * (weights @ weights)) / total
        # Pages created together go right or wrong together, so precision also drifts from stripe to stripe.
        drift = np.linalg.norm(np.bincount(stripe, weights * (right - precision))) / total
        least = _LEAST_MARGIN * (1 - precision)
        return float(precision - max(least, _ERRORS * chance, _ERRORS * drift - _TOLERATED_DRIFT))


def _flood_weights(family: Ints, stripe: Ints, stripes: int) -> Floats:
    """A run of like pages, such as one for each day of the year, will not come again, and so counts for less."""
    _, place, sizes = np.unique(family, return_inverse=True, return_counts=True)
    stripes_with = np.bincount(np.unique(np.column_stack([place, stripe]), axis=0)[:, 0])
    return np.where(2 * stripes_with > stripes, 1, np.minimum(1, _FLOOD / sizes))[place]


@dataclass(frozen=True, slots=True)
class Figure:
    """How suggestions fared on one kind of new page."""

    precision: float  # the share of them that editors went on to add
    reach: float  # the share of the pages that got one
    pages: int  # that got one


@dataclass(frozen=True)
class NewPageOutcomes:
    """What the bot could have offered for real new pages, and whether editors went on to add it."""

    page: NDArray[np.int32]  # these three have an entry for each candidate
    probability: NDArray[np.float32]
    added: NDArray[np.bool_]
    has_categories: NDArray[np.bool_]  # for each page

    def figure(self, cut: float, *, has_categories: bool) -> Figure | None:
        """None if too few pages would have been offered anything for a share to mean much."""
        chosen = self.has_categories == has_categories
        offered = chosen[self.page] & (self.probability >= cut)
        pages = len(np.unique(self.page[offered]))
        if pages < _LEAST_PAGES_FOR_FIGURE:
            return None
        return Figure(float(self.added[offered].mean()), pages / int(chosen.sum()), pages)


@dataclass(frozen=True)
class FixedCuts:
    """The two thresholds of Gantner and Schmidt-Thieme, chosen for F1 on held-out pages."""

    top: int
    per_category: NDArray[np.float32]

    @classmethod
    def fit(cls, page: Ints, category: Ints, probability: Floats, right: Bools, members: Ints) -> Self:
        """From rankings, page by page and best first. `members` counts each category's held-out members."""
        return cls(_best_top(page, right, members), _best_cuts(category, probability, right, members))


def _best_top(page: Ints, right: Bools, members: Ints) -> int:
    rank = np.minimum(rank_within(page), MAX_T)
    hits = np.bincount(rank, right, MAX_T + 1)[:MAX_T].cumsum()
    offers = np.bincount(rank, minlength=MAX_T + 1)[:MAX_T].cumsum()
    f1 = 2 * hits / np.maximum(offers + members.sum(), 1)
    return int(np.argmax(f1)) + 1


def _best_cuts(category: Ints, probability: Floats, right: Bools, members: Ints) -> NDArray[np.float32]:
    seen = np.flatnonzero(members)
    is_seen = members[category] > 0
    place = seen.searchsorted(category[is_seen])
    cuts_reached = CUTS.searchsorted(probability[is_seen], "right")

    def above_each_cut(counted: Bools | int) -> Floats:
        counts = np.zeros((len(seen), len(CUTS) + 1))
        np.add.at(counts, (place, cuts_reached), counted)
        return counts[:, :0:-1].cumsum(axis=1)[:, ::-1]

    f1 = 2 * above_each_cut(right[is_seen]) / (above_each_cut(1) + members[seen, None])
    # Of equally good cuts the middle one is the safest.
    best = f1 == f1.max(axis=1, keepdims=True, initial=0)
    middle = (best.cumsum(axis=1) >= best.sum(axis=1, keepdims=True) / 2).argmax(axis=1)
    cuts = np.full(len(members), _DEFAULT_CUT, np.float32)
    cuts[seen] = np.where(f1.any(axis=1), CUTS[middle], _DEFAULT_CUT)
    return cuts

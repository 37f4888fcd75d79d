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
# Among new pages the share of easy ones swings from month to month, and cannot be counted on at all.
_FLOOR = {Situation.NEW: 0.1, Situation.ESTABLISHED: 0.3, Situation.PARTLY_CATEGORISED: 0.3}
_FLOOD = 20  # offers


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

    def promise(self, precision: float, situation: Situation) -> Promise | None:
        """The lowest cut whose precision is at least that, with a margin for chance. None if there is none."""
        trials = self.situation == situation
        for cut in CUTS[precision - _FLOOR[situation] - 1e-9 <= CUTS]:
            offered = trials[self.trial] & (self.probability >= cut)
            if len(np.unique(self.trial[offered])) < MIN_PAGES:
                break
            if self._surely(offered, trials) >= precision:
                right = self.right[offered]
                return Promise(
                    float(cut), float(right.mean()), float(right.sum() / self.wanted[trials].sum()), int(trials.sum())
                )
        return None

    def _surely(self, offered: Bools, trials: Bools) -> float:
        """The precision that can be counted on, given what these offers gave."""
        right, stripe = self.right[offered], self.stripe[self.trial[offered]]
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
        rank = np.minimum(rank_within(page), MAX_T)
        hits, said = (np.bincount(rank, weights, MAX_T + 1)[:MAX_T].cumsum() for weights in (right, None))
        seen = np.flatnonzero(members)
        place = np.searchsorted(seen, category[members[category] > 0])
        steps = np.searchsorted(CUTS, probability[members[category] > 0], "right")
        tables = np.zeros((2, len(seen), len(CUTS) + 1))
        np.add.at(tables[0], (place, steps), right[members[category] > 0])
        np.add.at(tables[1], (place, steps), 1)
        hits_above, said_above = tables[:, :, :0:-1].cumsum(axis=2)[:, :, ::-1]
        f1 = hits_above / (said_above + members[seen, None])
        cuts = np.full(len(members), 0.5, np.float32)
        # Of equally good cuts the middle one is the safest.
        best = f1 == f1.max(axis=1, keepdims=True, initial=0)
        middle = (best.cumsum(axis=1) >= best.sum(axis=1, keepdims=True) / 2).argmax(axis=1)
        cuts[seen] = np.where(f1.any(axis=1), CUTS[middle], 0.5)
        return cls(int(np.argmax(hits / np.maximum(said + members.sum(), 1))) + 1, cuts)

"""Where a page's candidates are cut, and what can be said for the suggestions above that cut."""

import math
from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property

import numpy as np

from catscout.errors import CatscoutError
from catscout.model.scores import Situation
from catscout.model.store import Model
from catscout.model.thresholds import CUTS, MIN_PAGES, Figure, NewPageOutcomes, Threshold
from catscout.suggestions.need.prior import shipped_prior
from catscout.suggestions.selection import ScoredPage

MIN_DECISIONS = 30
_CLEARLY = 1.96  # standard errors

type Decision = tuple[float, bool]  # a suggestion's probability, and whether editors accepted it


@dataclass(frozen=True, slots=True)
class Outlook:
    """What to expect on new pages. A figure is None where next to nothing is suggested."""

    uncategorised: Figure | None
    categorised: Figure | None
    measured: bool  # on this wiki's own history; otherwise the figures are those of the prior, on other wikis
    raised: bool  # editors' verdicts fell short of the promise, so the cut was raised


@dataclass(frozen=True)
class Cuts:
    model: Model
    precision: float
    threshold: Threshold = "precision"
    decisions: Sequence[Decision] = ()

    def __post_init__(self) -> None:
        if not 0 < self.precision < 1:
            raise CatscoutError(f"precision must be between 0 and 1, such as 0.8, not {self.precision}")

    @cached_property
    def raised(self) -> float | None:
        return raised_cut(self.decisions, self.precision)

    @cached_property
    def for_new_pages(self) -> float | None:
        """The second stage's probabilities mean what they say, so each suggestion must itself reach the promise.

        None on a wiki so small that the first stage has next to nothing to go by.
        """
        held_out = np.count_nonzero(self.model.calibration.outcomes.situation == Situation.NEW)
        return max(self.precision, self.raised or 0) if held_out >= MIN_PAGES else None

    @cached_property
    def for_backlog(self) -> float | None:
        promise = self.model.promise(self.precision)
        return max(promise.cut, self.raised or 0) if promise else None

    def of(self, page: ScoredPage, category: str | None = None) -> float | None:
        """The cut that applies to a page, or to one of its candidates. None if no cut keeps the promise."""
        from_first_stage = page.ranked.parsed.is_backlog and category not in page.estimated
        return self.for_backlog if from_first_stage else self.for_new_pages

    def passing(self, page: ScoredPage) -> list[str]:
        """Best first."""
        first_stage = list(page.ranked.probabilities)
        fixed = self.model.calibration.cuts
        if self.threshold == "rcut":
            return first_stage[: fixed.top]
        if self.threshold == "scut":
            cuts = fixed.per_category[self.model.corpus.categories.columns(first_stage)].tolist()
            return [name for name, cut in zip(first_stage, cuts, strict=True) if page.probabilities[name] >= cut]
        lowest = min(self.for_backlog or 1, self.for_new_pages or 1)
        probable = (name for name, probability in page.probabilities.items() if probability >= lowest)
        return [name for name in probable if page.probabilities[name] >= (self.of(page, name) or math.inf)]

    def outlook(self) -> Outlook:
        raised = self.raised is not None
        if (cut := self.for_new_pages) is None:
            return Outlook(None, None, measured=False, raised=raised)
        own = _figures(self.model.calibration.new_pages, cut)
        if sum(figure.pages for figure in own if figure) >= MIN_PAGES:
            return Outlook(*own, measured=True, raised=raised)
        return Outlook(*_figures(shipped_prior().outcomes, cut), measured=False, raised=raised)


def _figures(outcomes: NewPageOutcomes | None, cut: float) -> tuple[Figure | None, Figure | None]:
    if outcomes is None:
        return None, None
    return outcomes.figure(cut, has_categories=False), outcomes.figure(cut, has_categories=True)


def raised_cut(decisions: Sequence[Decision], precision: float) -> float | None:
    """A higher cut if editors have clearly accepted less than was promised: the lowest above which they have not."""
    if not _falls_short(decisions, precision):
        return None
    lowest = min(probability for probability, _ in decisions)
    for cut in CUTS[max(lowest, precision) < CUTS].tolist():
        remaining = [accepted for probability, accepted in decisions if probability >= cut]
        if sum(remaining) >= precision * len(remaining):
            return float(cut)
    return float(CUTS[-1])


def _falls_short(decisions: Sequence[Decision], precision: float) -> bool:
    """A one-sided score test of the share of accepted suggestions against the promise."""
    count = len(decisions)
    if count < MIN_DECISIONS:
        return False
    accepted = sum(accepted for _, accepted in decisions) / count
    return precision - accepted > _CLEARLY * math.sqrt(precision * (1 - precision) / count)

"""From rankings to what is offered. Publishing, calibration and the building of the prior all go through here."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field
from operator import itemgetter

from catscout.corpus.corpus import Corpus
from catscout.rules.offering import Case, Rules
from catscout.rules.verdict import Verdict
from catscout.suggestions.advice import Silence
from catscout.suggestions.need.estimator import NeedEstimator
from catscout.suggestions.need.features import Shortlist, Shortlister
from catscout.suggestions.ranking import RankedPage
from catscout.suggestions.recent.edits import RecentEdits

_FAMILIAR_PRECEDENT = 0.3  # cosine similarity; so like a recent page, a page need not resemble the model's
_LIKELY = 0.5  # a candidate that is less probable will hardly be offered, so it does not push out its parent
_LEAST_MEMBERS = 2  # of a new category without a page; with one, its name is only an author's own words


@dataclass(frozen=True, slots=True)
class ScoredPage:
    """A page with its final probabilities."""

    ranked: RankedPage
    probabilities: dict[str, float]  # best first
    shortlist: Shortlist | None = None
    estimated: Mapping[str, float] = field(default_factory=dict)  # those that the second stage gave

    def silence(self, *, in_feed: bool = False) -> Silence | None:
        """Why it gets no suggestion however probable. In a feed, a flood is told from earlier pages alone."""
        ranking = self.ranked.ranking
        precedents = self.shortlist and self.shortlist.precedents
        familiar = ranking.familiar_alone if in_feed else ranking.familiar
        if precedents and precedents.is_in_flood:
            familiar = ranking.familiar_in_flood
        if precedents and precedents.closeness >= _FAMILIAR_PRECEDENT:
            familiar = True
        return self.ranked.parsed.obstacle or (None if familiar else Silence.UNFAMILIAR)


class Selector:
    def __init__(self, corpus: Corpus, rules: Rules, recent: RecentEdits, estimator: NeedEstimator) -> None:
        self._rules = rules
        self._recent = recent
        self._shortlister = Shortlister(corpus, recent)
        self.estimator = estimator

    def shortlist(self, page: RankedPage) -> Shortlist | None:
        """None for a page that keeps the probabilities of the first stage."""
        if page.terms is None:
            return None
        ranking = page.probabilities
        if from_ties := page.from_ties:
            tied = {name: max(probability, ranking.get(name, 0)) for name, probability in from_ties.items()}
            ranking = _best_first(ranking | tied)
        return self._shortlister.shortlist(page.parsed, page.terms, ranking)

    def score(self, pages: Sequence[RankedPage], shortlists: Sequence[Shortlist | None] = ()) -> list[ScoredPage]:
        """Shortlists that have been made already may be given."""
        shortlists = shortlists or list(map(self.shortlist, pages))
        listed = {place: shortlist for place, shortlist in enumerate(shortlists) if shortlist}
        estimates = self.estimator.probabilities([pages[place].parsed for place in listed], list(listed.values()))
        estimate_of = dict(zip(listed, estimates, strict=True))
        return [
            _rescored(page, listed[place], estimate_of[place])
            if place in listed
            else ScoredPage(page, page.probabilities)
            for place, page in enumerate(pages)
        ]

    def case(
        self,
        page: ScoredPage,
        candidates: Sequence[str],
        withheld: Callable[[str], bool] = lambda category: False,
        strong: int | None = None,
    ) -> Case:
        """What the rules are asked about a page."""
        parsed = page.ranked.parsed
        current = [category for category in candidates if self._is_current(category, page)]
        return Case(parsed.article, parsed.categories, current, withheld, strong)

    def judge(self, cases: Sequence[Case]) -> list[Verdict]:
        return self._rules.judge(cases)

    def offerable(self, pages: Sequence[ScoredPage], least: float) -> list[list[str]]:
        """What the rules would let each page be offered at any cut down to `least`, best first."""
        cases = []
        for page in pages:
            candidates = [] if page.silence() else above(page.probabilities, least)
            cases.append(self.case(page, candidates, strong=len(above(page.probabilities, _LIKELY))))
        return [list(verdict.offers) for verdict in self.judge(cases)]

    def _is_current(self, category: str, page: ScoredPage) -> bool:
        """False for a category that editors have emptied, and for one that only a single new page asks for."""
        if category in page.ranked.probabilities and category not in self._recent.pages.left:
            return True
        facts = self._recent.facts([category])[category]
        if self._recent.is_emptied(category):
            return facts.redirect is not None
        is_known = bool(self._recent.trained_facts([category])[category].members) or category in page.ranked.ties
        return is_known or facts.has_page or facts.members >= _LEAST_MEMBERS


def above(probabilities: Mapping[str, float], cut: float) -> list[str]:
    return [category for category, probability in probabilities.items() if probability >= cut]


def _rescored(page: RankedPage, shortlist: Shortlist, estimates: dict[str, float]) -> ScoredPage:
    if page.parsed.is_backlog:  # only its tied categories lack a measured probability
        estimates = {name: estimates[name] for name in page.from_ties if name in estimates}
        estimates = {
            name: estimate for name, estimate in estimates.items() if estimate > page.probabilities.get(name, 0)
        }
        return ScoredPage(page, _best_first(page.probabilities | estimates), shortlist, estimates)
    # What was not even shortlisted is no more probable than anything that was.
    ceiling = min(estimates.values(), default=1)
    others = {name: min(first, ceiling) for name, first in page.probabilities.items() if name not in estimates}
    return ScoredPage(page, _best_first(estimates) | others, shortlist, estimates)


def _best_first(probabilities: Mapping[str, float]) -> dict[str, float]:
    return dict(sorted(probabilities.items(), key=itemgetter(1), reverse=True))

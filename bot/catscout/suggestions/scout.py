"""The one way from pages to advice: rank, estimate the need, cut, and keep what may be offered."""

from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import replace
from functools import partial
from itertools import batched, islice
from operator import attrgetter
from pathlib import Path
from typing import Any, Self

from catscout.languages.people.lists import word_lists
from catscout.model.scores import BATCH
from catscout.model.store import Model
from catscout.model.thresholds import Threshold
from catscout.pages.graph import FactLookup, live_facts
from catscout.pages.page import Page
from catscout.pages.site import SiteInfo
from catscout.rules.offering import Policy, Rules
from catscout.suggestions.advice import Advice, Candidate, Silence
from catscout.suggestions.cuts import Cuts, Decision, Outlook
from catscout.suggestions.need.estimator import NO_ADJUSTMENT, NeedEstimator
from catscout.suggestions.need.prior import shipped_prior
from catscout.suggestions.ranking import FirstStage, RankedBatch
from catscout.suggestions.reasons import find_reasons
from catscout.suggestions.recent.edits import RecentEdits
from catscout.suggestions.selection import ScoredPage, Selector, above
lazy from catscout.classes.classifier import Classes

type Withheld = Callable[[Page, str], bool]

MAX_GUESSES = 5
_GUESSES_TRIED = 10  # since the rules withhold some
_LEAST_GUESS = 0.01
_LEAST_LIKELY_GUESS = 0.1  # beside a suggestion, or on an unfamiliar page, a long shot is only in the way
_NEAR_MISSES = 5  # with the suggestions
_LEAST_NEAR_MISS = 0.05


class Scout:
    """Suggests categories with a trained model.

    `site` and `facts` are those of the live wiki, where there is one; otherwise the model's own serve.
    Edits that are given to `recent.learn` count as evidence from then on.
    """

    def __init__(
        self,
        model: Model,
        precision: float = 0.8,
        threshold: Threshold = "precision",
        policy: Policy = Policy(),  # noqa: B008 (it is frozen)
        site: SiteInfo | None = None,
        facts: FactLookup | None = None,
    ) -> None:
        corpus = model.corpus
        adjustment = model.calibration.adjustment
        self.model = model
        self.precision = precision
        self.site = site or model.site
        self.cuts = Cuts(model, precision, threshold)
        self.recent = RecentEdits(corpus, self.site)
        live = facts and partial(live_facts, facts, self.recent.trained_facts)
        self.rules = Rules.of(corpus, model.calibration.contradictions, policy, live or self.recent.facts)
        self.first_stage = FirstStage(model, self.site, live or self.recent.trained_facts)
        estimator = NeedEstimator(shipped_prior(), NO_ADJUSTMENT if adjustment is None else adjustment)
        self.selector = Selector(corpus, self.rules, self.recent, estimator)

    @classmethod
    def open(cls, folder: str | Path, **options: Any) -> Self:
        return cls(Model.open(folder), **options)

    @property
    def classes(self) -> Classes:
        return self.first_stage.classes

    def suggest(self, title: str, text: str) -> list[Candidate]:
        """What the bot would offer for a new page."""
        return self.advise([Page(title, text)], guesses=False)[0].suggestions

    def advise(
        self, pages: Iterable[Page], top: int | None = 10, withheld: Withheld | None = None, *, guesses: bool = True
    ) -> list[Advice]:
        """Each page's suggestions and guesses, with the next best candidates up to `top` in all.

        Those are listed whatever the rules say. With `top` as None, only a few near misses that the rules allow are.
        """
        advice = []
        for some in batched(pages, BATCH):
            batch = self.first_stage.rank(some)
            advice += self.select(batch, dict(enumerate(some)), top, withheld, guesses=guesses)
        return advice

    def warm_up(self) -> None:
        """Loads now what would be loaded for the first page."""
        self.advise([Page("Warm-up", "Any text will do.")])
        word_lists()

    def heed(self, decisions: Sequence[Decision]) -> None:
        """Raises the cut if editors' decisions on suggestions fall clearly short of the promise."""
        self.cuts = replace(self.cuts, decisions=decisions)

    def outlook(self) -> Outlook:
        return self.cuts.outlook()

    def notices(self) -> list[str]:
        """What the operator should know before trusting the output."""
        notices = []
        if self.site.name and self.model.site.name and not self.site.is_same_wiki(self.model.site):
            notices.append(
                f"The model was trained on another wiki, {self.model.site}; it is used for {self.site} all the same."
            )
        if self.cuts.threshold == "precision" and self.cuts.for_new_pages is None:
            notices.append("Too few pages have categories to learn from, so new pages get no suggestions.")
        return notices

    def select(
        self,
        batch: RankedBatch,
        pages: Mapping[int, Page],
        top: int | None,
        withheld: Withheld | None = None,
        *,
        guesses: bool,
        in_feed: bool = False,
    ) -> list[Advice]:
        """Advice for some pages of a batch, given by their places, in the light of the edits learned so far."""
        scored = dict(zip(pages, self.score(batch, pages), strict=True))
        silences = {place: self._silence(page, in_feed) for place, page in scored.items()}
        unwanted = {place: partial(withheld or never_withheld, page) for place, page in pages.items()}
        passing = {place: [] if silences[place] else self.cuts.passing(page) for place, page in scored.items()}
        suggestions = self._offered(batch, scored, passing, unwanted)
        guessed = self._guessed(batch, scored, suggestions, unwanted) if guesses else {}
        near_misses = self._near_misses(scored, unwanted) if top is None else {}
        advice = []
        for place, page in scored.items():
            offered = [*suggestions[place], *guessed.get(place, ())]
            silence = None if suggestions[place] else silences[place] or Silence.UNSURE
            others = page.probabilities if top is not None else near_misses[place]
            candidates = _with_next_best(offered, others, _NEAR_MISSES if top is None else top)
            parsed = page.ranked.parsed
            is_uncategorised = not parsed.subject_count and parsed.obstacle != Silence.NOT_AN_ARTICLE
            advice.append(Advice(pages[place], parsed.categories, candidates, silence, is_uncategorised))
        return advice

    def score(self, batch: RankedBatch, places: Iterable[int]) -> list[ScoredPage]:
        ranked = [batch.pages[place] for place in places]
        if self.cuts.threshold == "precision":
            return self.selector.score(ranked)
        return [ScoredPage(page, page.probabilities) for page in ranked]  # RCut and SCut were chosen on these

    def _silence(self, page: ScoredPage, in_feed: bool) -> Silence | None:
        obstacle = page.ranked.parsed.obstacle
        if obstacle or self.cuts.threshold != "precision":
            return obstacle
        return Silence.SMALL_WIKI if self.cuts.of(page) is None else page.silence(in_feed=in_feed)

    def _offered(
        self,
        batch: RankedBatch,
        scored: Mapping[int, ScoredPage],
        passing: Mapping[int, list[str]],
        unwanted: Mapping[int, Callable[[str], bool]],
    ) -> dict[int, list[Candidate]]:
        """A category for which no reason can be given is not suggested."""
        wanted = [(place, scored[place], category) for place, names in passing.items() for category in names]
        explained: dict[int, dict[str, Candidate]] = {place: {} for place in scored}
        for (place, page, category), reasons in zip(
            wanted, find_reasons(self.model.corpus, batch, wanted), strict=True
        ):
            if reasons:
                explained[place][category] = Candidate(category, page.probabilities[category], True, reasons)
        cases = [self.selector.case(page, list(explained[place]), unwanted[place]) for place, page in scored.items()]
        return {
            place: [replace(explained[place][name], category=target) for name, target in verdict.offers.items()]
            for place, verdict in zip(scored, self.selector.judge(cases), strict=True)
        }

    def _guessed(
        self,
        batch: RankedBatch,
        scored: Mapping[int, ScoredPage],
        suggestions: Mapping[int, list[Candidate]],
        unwanted: Mapping[int, Callable[[str], bool]],
    ) -> dict[int, list[Candidate]]:
        """For pages without categories, the next best of what may be offered."""
        cases = {}
        for place, page in scored.items():
            parsed = page.ranked.parsed
            if not (parsed.obstacle or parsed.subject_count):
                suggested = [suggestion.category for suggestion in suggestions[place]]
                least = _LEAST_LIKELY_GUESS if suggested or page.silence() else _LEAST_GUESS
                next_best = above(page.probabilities, least)[: len(suggested) + _GUESSES_TRIED]
                candidates = list(dict.fromkeys([*suggested, *next_best]))
                cases[place] = self.selector.case(page, candidates, unwanted[place], strong=len(suggested))
        wanted = []
        targets = []
        for place, verdict in zip(cases, self.selector.judge(list(cases.values())), strict=True):
            suggested = [suggestion.category for suggestion in suggestions[place]]
            others = ((name, target) for name, target in verdict.offers.items() if target not in suggested)
            for name, target in islice(others, max(0, MAX_GUESSES - len(suggested))):
                wanted.append((place, scored[place], name))
                targets.append(target)
        guessed: dict[int, list[Candidate]] = {place: [] for place in cases}
        reasons = find_reasons(self.model.corpus, batch, wanted)
        for (place, page, name), target, given in zip(wanted, targets, reasons, strict=True):
            guessed[place].append(Candidate(target, page.probabilities[name], reasons=given, guess=True))
        return guessed

    def _near_misses(
        self, scored: Mapping[int, ScoredPage], unwanted: Mapping[int, Callable[[str], bool]]
    ) -> dict[int, dict[str, float]]:
        cases = [
            self.selector.case(page, above(page.probabilities, _LEAST_NEAR_MISS)[:_NEAR_MISSES], unwanted[place], 0)
            for place, page in scored.items()
        ]
        return {
            place: {target: page.probabilities[name] for name, target in verdict.offers.items()}
            for (place, page), verdict in zip(scored.items(), self.selector.judge(cases), strict=True)
        }


def never_withheld(page: Page, category: str) -> bool:
    return False


def _with_next_best(offered: list[Candidate], probabilities: Mapping[str, float], top: int) -> tuple[Candidate, ...]:
    """The `top` most probable candidates, and all further ones that are offered."""
    shown = {candidate.category for candidate in offered}
    others = (Candidate(*pair) for pair in probabilities.items() if pair[0] not in shown)
    ordered = sorted([*offered, *islice(others, top)], key=attrgetter("probability"), reverse=True)
    return (*ordered[:top], *(candidate for candidate in ordered[top:] if candidate.category in shown))
